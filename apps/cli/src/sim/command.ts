import { parseArgs } from "node:util";
import { HAS_LENGTHS, LENGTHS, RULE_SETS, STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import { range } from "@nightkeeper/engine/core";
import { MAX_ROUND_LIMIT, STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { DIGITAL } from "@nightkeeper/engine/registry";
import { oneOf, UsageError, wholeNumber } from "../usage";
import { BOT_NAMES, DEFAULT_ITERATIONS, type Report, type Simulation, simulate } from "./simulate";

const HELP = `Usage: sim last-night|bloody-inn [options]

  --players N       How many seats (default 4)
  --games K         How many games (default 100)
  --seed S          Any text; the same seed gives the same results (default 1)
  --bots LIST       ${BOT_NAMES.join(", ")}: one name, or one for each seat with commas (default random)
  --rules NAME      The Bloody Inn: simplified (default) or published
  --length NAME     short or long. The simplified rules have one length
  --with OPTION     A house rule; may be repeated.
                    The Bloody Inn: unlimitedWealth, lodgeInRoomOrder
                    Last Night: accuseAfterReveal, everyCardWorthOne
  --round-limit N   Last Night: the round in which the police must accuse
  --iterations N    Playouts for each move of a hard Bloody Inn bot (default ${DEFAULT_ITERATIONS})
  --json            Print only the results, as JSON`;

const text = { type: "string" } as const;
const FLAGS = {
  players: text,
  games: text,
  seed: text,
  bots: text,
  rules: text,
  length: text,
  "round-limit": text,
  iterations: text,
  with: { type: "string", multiple: true },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;
type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"];

function optionsFor(game: string, flags: Flags): object {
  const length = flags.length === undefined ? undefined : oneOf("--length", flags.length, LENGTHS);
  const switchedOn = (known: string[]): object =>
    Object.fromEntries((flags.with ?? []).map((name) => [oneOf("--with", name, known), true]));
  if (game === "last-night") {
    if (flags.rules !== undefined)
      throw new UsageError("Last Night has one rule set, so --rules does not apply to it.");
    const roundLimit =
      flags["round-limit"] === undefined
        ? "standard"
        : wholeNumber("--round-limit", flags["round-limit"], 1, MAX_ROUND_LIMIT);
    return {
      ...STANDARD_MATCH,
      recap: false,
      shortMatch: length === "short",
      roundLimit,
      ...switchedOn(["accuseAfterReveal", "everyCardWorthOne"]),
    };
  }
  if (flags["round-limit"] !== undefined) throw new UsageError("--round-limit applies only to Last Night.");
  const ruleSet = oneOf("--rules", flags.rules ?? STANDARD_INN.ruleSet, RULE_SETS);
  if (length === "long" && !HAS_LENGTHS[ruleSet])
    throw new UsageError("The simplified rules have no long game. Add --rules published.");
  return {
    ...STANDARD_INN,
    ruleSet,
    length: length ?? "short",
    ...switchedOn(["unlimitedWealth", "lodgeInRoomOrder"]),
  };
}

export function readSimulation(positionals: string[], flags: Flags): Simulation {
  const game = oneOf("The game", positionals.join(" ") || undefined, ["last-night", "bloody-inn"]);
  const module = `${game}/digital` as const;
  const { min, max } = DIGITAL[module].rules.players;
  const names = (flags.bots ?? "random").split(",").map((name) => oneOf("--bots", name, BOT_NAMES));
  const players = wholeNumber(
    "--players",
    flags.players ?? String(names.length > 1 ? names.length : 4),
    min,
    max,
  );
  if (names.length !== 1 && names.length !== players)
    throw new UsageError(`--bots needs one name, or one for each of the ${players} seats.`);
  return {
    module,
    options: optionsFor(game, flags),
    bots: range(players).flatMap((seat) => names[seat % names.length] ?? []),
    games: wholeNumber("--games", flags.games ?? "100", 1, 10_000_000),
    seed: flags.seed ?? "1",
    iterations: wholeNumber("--iterations", flags.iterations ?? String(DEFAULT_ITERATIONS), 1, 1_000_000),
  };
}

function tableOf({ games, finished, rotated, seats, policeWinRate }: Report): string {
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const rows = seats.map((seat, index) => [
    String(index + 1),
    seat.bot,
    `${seat.meanScore.toFixed(1)} ± ${seat.scoreMargin.toFixed(1)}`,
    `${percent(seat.winRate)} ± ${percent(seat.winMargin)}`,
    ...[seat.asPolice, seat.asCulprit].flatMap((role) =>
      role ? `${percent(role.winRate)} of ${role.cases}` : [],
    ),
  ]);
  const heading = [
    rotated ? "Bot" : "Seat",
    "Level",
    "Mean score",
    "Wins",
    ...(policeWinRate === undefined ? [] : ["Won as police", "Won as culprit"]),
  ];
  const widths = heading.map((_, column) =>
    Math.max(...[heading, ...rows].map((row) => row[column]?.length ?? 0)),
  );
  return [
    `${finished} of ${games} games finished.${rotated ? " The bots took turns in each seat." : ""}`,
    ...[heading, ...rows].map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("   ")
        .trimEnd(),
    ),
    ...(policeWinRate === undefined ? [] : [`The police won ${percent(policeWinRate)} of the cases.`]),
    "± is a 95% confidence interval. A shared win is split.",
  ].join("\n");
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
  console.log(values.json ? JSON.stringify(report) : tableOf(report));
}
