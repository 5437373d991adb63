import { parseArgs } from "node:util";
import { BOTS, type SimulationSetup } from "@nightkeeper/bots";
import { GAME_IDS } from "@nightkeeper/engine/catalogue";
import { range } from "@nightkeeper/engine/core";
import { DIGITAL, DIGITAL_IDS, type DigitalId } from "@nightkeeper/engine/registry";
import { oneOf, UsageError, wholeNumber } from "../usage";
import { reportText } from "./report-text";
import { BOT_NAMES, DEFAULT_ITERATIONS, type Simulation, simulate } from "./simulate";

const setupOf = (module: DigitalId): SimulationSetup => BOTS[module].simulation;

const helpLine = (flag: string, help: string): string => `  ${`--${flag}`.padEnd(18)}${help}`;

function gameHelp(module: DigitalId): string[] {
  const { flags, houseRules } = setupOf(module);
  const lines = [
    ...Object.entries(flags).map(([flag, [takes, help]]) => helpLine(`${flag} ${takes}`, help)),
    ...(houseRules.length > 0
      ? [helpLine("with OPTION", `A house rule; may be repeated: ${houseRules.join(", ")}`)]
      : []),
  ];
  return lines.length > 0 ? ["", `For ${DIGITAL[module].game}:`, ...lines] : [];
}

const HELP = `Usage: sim ${GAME_IDS.join("|")} [options]

  --players N       How many seats (default 4, or the least that the game takes)
  --games K         How many games (default 100)
  --seed S          Any text; the same seed gives the same results (default 1)
  --bots LIST       ${BOT_NAMES.join(", ")}: one name, or one for each seat with commas (default random)
  --iterations N    Playouts for each move of a hard bot that searches (default ${DEFAULT_ITERATIONS})
  --json            Print only the results, as JSON
${DIGITAL_IDS.flatMap(gameHelp).join("\n")}`;

const text = { type: "string" } as const;
const GAME_FLAGS = DIGITAL_IDS.flatMap((module) => Object.keys(setupOf(module).flags));
const FLAGS = {
  ...Object.fromEntries(GAME_FLAGS.map((flag) => [flag, text])),
  players: text,
  games: text,
  seed: text,
  bots: text,
  iterations: text,
  with: { type: "string", multiple: true },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;
type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"];

function optionsFor(module: DigitalId, flags: Flags): unknown {
  const setup = setupOf(module);
  const given = new Map(Object.entries(flags).map(([flag, value]) => [flag, String(value)]));
  const foreign =
    flags.with && setup.houseRules.length === 0
      ? "with"
      : GAME_FLAGS.find((flag) => given.has(flag) && !(flag in setup.flags));
  if (foreign) throw new UsageError(`--${foreign} does not apply to ${DIGITAL[module].game}.`);
  return setup.options({
    oneOf: (flag, choices) => (given.has(flag) ? oneOf(`--${flag}`, given.get(flag), choices) : undefined),
    wholeNumber: (flag, min, max) =>
      given.has(flag) ? wholeNumber(`--${flag}`, given.get(flag), min, max) : undefined,
    houseRules: Object.fromEntries(
      (flags.with ?? []).map((name) => [oneOf("--with", name, setup.houseRules), true]),
    ),
    refuse(message) {
      throw new UsageError(message);
    },
  });
}

export function readSimulation(positionals: string[], flags: Flags): Simulation {
  const game = oneOf("The game", positionals.join(" ") || undefined, GAME_IDS);
  const module = `${game}/digital` as const;
  const { min, max } = DIGITAL[module].rules.players;
  const names = (flags.bots ?? "random").split(",").map((name) => oneOf("--bots", name, BOT_NAMES));
  const players = wholeNumber(
    "--players",
    flags.players ?? String(names.length > 1 ? names.length : Math.max(min, 4)),
    min,
    max,
  );
  if (names.length !== 1 && names.length !== players)
    throw new UsageError(`--bots needs one name, or one for each of the ${players} seats.`);
  const options = optionsFor(module, flags);
  const refusal = DIGITAL[module].rules.checkSetup?.(options, players);
  if (refusal) throw new UsageError(`These options do not suit ${players} players (${refusal.refused}).`);
  return {
    module,
    options,
    bots: range(players).flatMap((seat) => names[seat % names.length] ?? []),
    games: wholeNumber("--games", flags.games ?? "100", 1, 10_000_000),
    seed: flags.seed ?? "1",
    iterations: wholeNumber("--iterations", flags.iterations ?? String(DEFAULT_ITERATIONS), 1, 1_000_000),
  };
}

export function sim(args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  if (values.help) {
    console.log(HELP);
    return;
  }
  const simulation = readSimulation(positionals, values);
  const { isTTY } = process.stderr;
  let shownAt = Date.now();
  const report = simulate(simulation, (played) => {
    if (Date.now() - shownAt < (isTTY ? 200 : 5000)) return;
    shownAt = Date.now();
    process.stderr.write(`${played} of ${simulation.games} games${isTTY ? "\r" : "\n"}`);
  });
  if (isTTY) process.stderr.clearLine(0);
  console.log(values.json ? JSON.stringify(report) : reportText(report, setupOf(simulation.module)));
}
