import { decide, type Level, TEMPERAMENTS, type Temperament } from "@nightkeeper/bots";
import { margin, seedFor } from "@nightkeeper/cli/simulate";
import { createRandom, isRefusal, itemAt, range, shuffle, sum } from "@nightkeeper/engine/core";
import {
  AWARDS,
  type DigitalMatch,
  isTrue,
  lastNight,
  roleIn,
  STANDARD_MATCH,
} from "@nightkeeper/engine/last-night";
import type { Figures, Settings } from "./benchmark";
import { round, say } from "./measure";

interface Player {
  level: Level;
  temperament: Temperament | null;
}

/** Each list has a 1 or a 0 for every chance. */
type Tally = Record<string, number[]>;

/** Seats take turns to speak, as at a table, so that each can answer the others. */
function playMatch(players: Player[], seed: string, onCase: (match: DigitalMatch) => void): DigitalMatch {
  const match = lastNight.setup(
    { ...STANDARD_MATCH, roundLimit: "standard", recap: false },
    players.length,
    seedFor(seed),
  );
  const temperaments = players.map(({ temperament }) => temperament);
  let turn = 0;
  const moves = (seat: number): boolean => {
    if (!lastNight.prompts(match).some(({ actor }) => actor === seat)) return false;
    const { step } = match;
    const decision = decide({
      ...{ module: "last-night/digital", seat, temperaments, budget: { iterations: 1 } },
      level: itemAt(players, seat).level,
      view: lastNight.view(match, seat),
      seed: seedFor(`${seed} ${turn++}`),
    });
    // This module's bot makes this module's moves.
    const outcome =
      decision && lastNight.step(match, seat, decision.move as Parameters<typeof lastNight.step>[2]);
    if (isRefusal(outcome)) throw new Error(`A bot's move was refused: ${outcome.refused}`);
    if (match.step !== step && (match.step === "betweenCases" || match.step === "over")) onCase(match);
    return decision !== null;
  };
  while (match.step !== "over") {
    if (range(players.length).filter(moves).length > 0) continue;
    lastNight.step(match, "clock", { type: "next" });
    if (lastNight.result(match)) onCase(match);
  }
  return match;
}

function noteCase(
  { case: open, closedCases }: DigitalMatch,
  seat: number,
  note: (name: string, so: boolean) => void,
): void {
  const { verdict, awarded } = itemAt(closedCases, closedCases.length - 1);
  const [role, { winner }] = [roleIn(open, seat), AWARDS[verdict]];
  if (role === "witness")
    note(winner === "police" ? "giftFromPolice" : "giftFromCulprit", awarded.includes(seat));
  else note(role === "police" ? "winsAsPolice" : "winsAsCulprit", winner === role);
  for (const { holders, claims } of open.rounds) {
    const holder = holders.find((each) => each.seat === seat);
    if (!holder) continue;
    const own = claims.flatMap((made) => (made.seat === seat ? made.claim : []));
    const saw = own.find(({ kind }) => kind === "saw");
    note("silent", !saw);
    note(
      "accuses",
      own.some(({ kind }) => kind === "suspect"),
    );
    if (!saw) continue;
    note("lies", !isTrue(saw, holder));
    if (role !== "police") note(role === "witness" ? "liesAsWitness" : "liesAsCulprit", !isTrue(saw, holder));
  }
}

/** Percentages for each of these players, who sit in another order in every match. */
function measure(label: string, players: Player[], matches: number): Record<string, string>[] {
  say(label);
  const tallies = players.map((): Tally => ({}));
  for (const number of range(matches)) {
    const order = shuffle(createRandom(seedFor(`seats ${number}`)), range(players.length));
    const note = (seat: number) => (name: string, value: boolean | number) => {
      const tally = itemAt(tallies, itemAt(order, seat));
      tally[name] ??= [];
      tally[name].push(Number(value));
    };
    const match = playMatch(
      order.map((index) => itemAt(players, index)),
      `bench temperaments ${number}`,
      (closed) => {
        for (const seat of order.keys()) noteCase(closed, seat, note(seat));
      },
    );
    const winners = lastNight.result(match)?.standings.filter(({ place }) => place === 1) ?? [];
    for (const seat of order.keys())
      note(seat)("winsMatch", winners.some((each) => each.seat === seat) ? 1 / winners.length : 0);
  }
  const percent = (values: number[]): string =>
    `${round((100 * sum(values)) / values.length)} ± ${round(100 * margin(values))}`;
  return tallies.map((tally) =>
    Object.fromEntries(
      Object.keys(tally)
        .sort()
        .map((name) => [name, percent(tally[name] ?? [])]),
    ),
  );
}

/** How Last Night's temperaments differ, and what each does to a hard bot's strength. */
export function run({ short }: Settings): Figures {
  const matches = short ? 5 : 1000;
  const all = [...TEMPERAMENTS, null];
  const named = (figures: object[]): object =>
    Object.fromEntries(all.map((each, index) => [each ?? "plain", figures[index]]));
  const amongPlain = (level: Level): object =>
    named(
      all.map((temperament) => {
        const others = range(4).map(() => ({ level, temperament: null }));
        const [own] = measure(
          `${temperament ?? "plain"} among ${level}`,
          [{ level: "hard", temperament }, ...others],
          matches,
        );
        return { match: own?.winsMatch, police: own?.winsAsPolice, culprit: own?.winsAsCulprit };
      }),
    );
  return {
    matches,
    together: named(
      measure(
        "together",
        all.map((temperament) => ({ level: "hard", temperament })),
        matches,
      ),
    ),
    hardAmongPlainHard: amongPlain("hard"),
    hardAmongPlainEasy: amongPlain("easy"),
  };
}
