import { type MatchResult, rankSeats, sum } from "../../core";
import { type Books, earn, type Innkeeper, payFine, REASONS, type Reason, type Receipts } from "./books";
import { CARDS, type CardName, type CardType } from "./cards";
import { CHECK, wealthOf } from "./purse";

export type ExitCounts = Partial<Record<CardType, number | undefined>>;

/** The score is `cash + 10 × checks − corpseCost + the bonuses − lost`, or 0 for one who was caught. */
export interface Breakdown {
  cash: number;
  checks: number;
  corpses: number;
  corpseCost: number;
  bonuses: { card: CardName; francs: number }[];
  lost: number;
  buried: number;
  /** The last morning's fine, which has already come out of the cash and checks. */
  lastFine?: number | undefined;
  /** Over the whole game: what each reason added, and what the cap took. */
  takings: Record<Reason, number>;
  lostInAll: number;
}

export interface InnResult extends MatchResult<"buried"> {
  /** By seat. */
  breakdowns: Breakdown[];
  /** By day, then by seat. The last row is the scores. */
  wealth: number[][];
  /** A solo innkeeper whom the police found with a corpse. */
  caught: boolean;
  /** How many of the rating's steps a solo score reached, where the rules rate it. */
  rating: { reached: number; steps: readonly number[] } | null;
}

export function bonusesOf({ annexes, checks }: Innkeeper, exitStack: ExitCounts): Breakdown["bonuses"] {
  return annexes.flatMap((card) => {
    const { type, effect } = CARDS[card];
    if (!effect.bonus) return [];
    return {
      card,
      francs: effect.bonus.francs * (effect.bonus.per === "check" ? checks : (exitStack[type] ?? 0)),
    };
  });
}

interface Ending {
  /** Unburied, by seat. */
  corpses: readonly number[];
  exitStack: ExitCounts;
  stoppedEarly: boolean;
}

/** Ends the game: unburied corpses, then the annex bonuses, then the score. */
export function scoreGame(books: Books, ending: Ending, receipts: Receipts): InnResult {
  const { rules, players } = books;
  const caught = rules.corpseLosesGame && sum(ending.corpses) > 0;

  const breakdowns = players.map((player, seat): Breakdown => {
    const { cash, checks, buried, lost: lostBefore, latestFine } = player;
    const corpses = ending.corpses[seat] ?? 0;
    // Cash first is never worse here: it makes room under the cap, and keeps checks for the Greenhouse.
    if (rules.finalFine && !caught) payFine(books, seat, corpses, 0, receipts);
    const corpseCost = rules.finalFine ? wealthOf({ cash, checks }) - wealthOf(player) : corpses * CHECK;
    const bonuses = caught ? [] : bonusesOf(player, ending.exitStack);
    for (const { francs } of bonuses) earn(books, seat, "bonus", francs, receipts);
    const takings = {} as Record<Reason, number>;
    for (const [index, reason] of REASONS.entries()) takings[reason] = player.takings[index] ?? 0;
    return {
      cash,
      checks,
      corpses,
      corpseCost,
      bonuses,
      lost: player.lost - lostBefore,
      buried,
      ...(latestFine?.day === books.wealth.length - 1 && { lastFine: latestFine.francs }),
      takings,
      lostInAll: player.lost,
    };
  });

  const scores = breakdowns.map((line) =>
    caught ? 0 : wealthOf(line) - line.corpseCost + sum(line.bonuses.map(({ francs }) => francs)) - line.lost,
  );
  const { standings, decidedBy } = rankSeats(scores, [["buried", players.map(({ buried }) => buried)]]);
  const steps = rules.ratingSteps;
  const rated = steps.length > 0 && !caught && !ending.stoppedEarly;
  return {
    standings,
    decidedBy,
    stoppedEarly: ending.stoppedEarly,
    breakdowns,
    wealth: [...books.wealth, scores],
    caught,
    rating: rated ? { reached: steps.filter((step) => sum(scores) >= step).length, steps } : null,
  };
}
