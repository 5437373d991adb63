import { clone, countOf, isRefusal, type Refusal, sum } from "../../../core";
import { addAnnex, buryUnder, earn, freePlaces, type Payment, playerAt, post } from "../books";
import { CARDS, type CardFace, type CardName } from "../cards";
import { checkLaunder, exchange, gain } from "../purse";
import { refuse } from "../refusals";
import { isBuildable } from "../rule-sets";
import type { Entry } from "../schemas";
import { scoreGame } from "../scoring";
import { type Book, keepsMoneyOnly } from "./book";
import { runMorning } from "./morning";

/** What an entry did. */
export interface Posting {
  day: number;
  payments: Payment[];
  /** After a morning: how many accomplices leave each player. */
  leaving?: number[];
}

type Of<Type extends Entry["type"]> = Extract<Entry, { type: Type }>;
type Action = Of<"bribe" | "pass" | "kill" | "bury" | "build" | "launder">;

export function checkBuild(book: Book, card: CardName): Refusal | null {
  const face = CARDS[card];
  if (!isBuildable(book.rules, face)) return refuse("notBuildable");
  const built = sum(book.players.map(({ annexes }) => countOf(annexes, card)));
  return built >= face.copies ? refuse("allCopiesBuilt", { copies: face.copies }) : null;
}

/** Whether building it ever pays, or changes rent, wages or the score. */
export function changesMoney({ effect }: CardFace): boolean {
  const { pays, paysPerAnnex, places, bonus, perk } = effect;
  return Boolean(pays ?? paysPerAnnex ?? places ?? bonus) || perk === "gardens" || perk === "freeWage";
}

function build(book: Book, { seat, card, alike }: Of<"build">, payments: Payment[]): Refusal | null {
  const refusal = checkBuild(book, card);
  if (refusal) return refusal;
  const player = playerAt(book, seat);
  const { places } = CARDS[card].effect;
  addAnnex(book, seat, card, payments, alike);
  if (places === "service") player.serviceTokens++;
  if (places === "key" && sum(book.players.map(({ keys }) => keys)) < book.rules.rooms) {
    player.keys++;
    player.guests.push(0);
  }
  // A ledger of money alone hears of no bribes, so its best guess at a hand is yesterday's.
  if (!keepsMoneyOnly(book) && (card !== "peasant" || book.rules.peasantsDrawWages))
    player.accomplices = Math.max(0, player.accomplices - 1);
  return null;
}

function bury(book: Book, { seat, owner, pocket }: Of<"bury">, payments: Payment[]): Refusal | null {
  if (owner >= book.players.length) return refuse("notSeated");
  const player = playerAt(book, seat);
  // A table that only wants a bank enters no kills, and no annexes that pay nothing.
  if (book.followTurns && player.corpses === 0) return refuse("noCorpse");
  const host = playerAt(book, owner);
  if (book.followTurns && freePlaces(host) === 0) return refuse("annexesFull", { places: host.places });
  player.corpses = Math.max(0, player.corpses - 1);
  buryUnder(book, seat, owner, pocket, payments);
  return null;
}

function act(book: Book, action: Action, payments: Payment[]): Refusal | null {
  const player = playerAt(book, action.seat);
  book.phase = "night";
  if (action.type !== "bury" || !action.continues) player.actions++;
  switch (action.type) {
    case "pass":
      return null;
    case "bribe":
      player.accomplices++;
      return null;
    case "kill":
      player.corpses += action.corpses;
      return null;
    case "bury":
      return bury(book, action, payments);
    case "build":
      return build(book, action, payments);
    case "launder": {
      const refusal = checkLaunder(player, action.checks);
      if (!refusal) post(book, action.seat, "launder", exchange(action.checks), payments);
      return refusal;
    }
  }
}

function correct(
  book: Book,
  { seat, cash, checks, corpses }: Of<"correction">,
  payments: Payment[],
): Refusal | null {
  const player = playerAt(book, seat);
  if (cash === 0 && checks === 0 && corpses === 0) return refuse("nothingToChange");
  if (player.cash + cash < 0) return refuse("cashShort", { need: -cash, cash: player.cash });
  if (player.checks + checks < 0) return refuse("checksShort", { checks: player.checks });
  if (player.corpses + corpses < 0) return refuse("noCorpse");
  const change = gain(player, cash, book.rules.unlimitedWealth);
  post(book, seat, "correction", { ...change, checks: change.checks + checks }, payments);
  player.corpses += corpses;
  return null;
}

function dispatch(book: Book, entry: Entry, posting: Posting): Refusal | null {
  const { payments } = posting;
  switch (entry.type) {
    case "roomService":
      if (book.followTurns && playerAt(book, entry.seat).serviceTokens === 0) return refuse("noServiceToken");
      earn(book, entry.seat, "roomService", entry.rank, payments);
      return null;
    case "correction":
      return correct(book, entry, payments);
    case "nightfall":
      book.phase = "night";
      return null;
    case "morning": {
      const leaving = runMorning(book, entry, payments);
      if (isRefusal(leaving)) return leaving;
      posting.leaving = leaving;
      return null;
    }
    case "followTurns":
      book.followTurns = entry.on;
      return null;
    case "endGame":
      book.phase = "scoring";
      book.stoppedEarly = entry.early;
      return null;
    case "score":
      if (book.phase !== "scoring" || entry.corpses.length !== book.players.length) return refuse("notNow");
      book.phase = "over";
      book.result = scoreGame(
        book,
        {
          corpses: book.players.map(({ corpses }, seat) => entry.corpses[seat] ?? corpses),
          exitStack: entry.exitStack,
          stoppedEarly: book.stoppedEarly,
        },
        payments,
      );
      return null;
    default:
      return act(book, entry, payments);
  }
}

/** Writes an entry into a book, in place. After a refusal the book must be thrown away. */
export function write(book: Book, entry: Entry): Posting | Refusal {
  const mayFollowPlay = entry.type === "score" || entry.type === "correction";
  if (book.phase === "over" || (book.phase === "scoring" && !mayFollowPlay)) return refuse("ledgerClosed");
  if ("seat" in entry && entry.seat >= book.players.length) return refuse("notSeated");
  const posting: Posting = { day: book.day, payments: [] };
  return dispatch(book, entry, posting) ?? posting;
}

/** What an entry would do, for showing before it is confirmed. */
export function preview(book: Book, entry: Entry): (Posting & { book: Book }) | Refusal {
  const copy = clone(book);
  const posting = write(copy, entry);
  return isRefusal(posting) ? posting : { ...posting, book: copy };
}
