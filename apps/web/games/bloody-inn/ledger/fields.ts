import {
  type Book,
  CARDS,
  type CardName,
  type Entry,
  type ExitCounts,
  expectedMorning,
  keepsMoneyOnly,
  type Morning,
  type Pocket,
  parseAmount,
  playerAt,
} from "@nightkeeper/engine/bloody-inn";
import { isRefusal, normalizeText, type Refusal, refuse, type Seat } from "@nightkeeper/engine/core";

/** What the ledger's forms show. Each kind of entry reads its own part, and null is "not chosen yet". */
export interface Fields {
  type: Entry["type"];
  seat: Seat;
  /** The line answers a question that its form would hide, so the form shows it. */
  asksAnyway: boolean;

  killed: number | null;
  card: CardName | null;
  alike: number | null;
  laundered: number | null;
  rank: Extract<Entry, { type: "roomService" }>["rank"] | null;
  pocket: Pocket | null;
  /** Null is the burier's own annex, whoever the burier turns out to be. */
  owner: Seat | null;
  continues: boolean;

  /** An adjustment's sign is apart from its amount, as a phone's number pad has no minus. */
  taking: boolean;
  typed: string;
  checks: number;
  corpses: number;
  note: string;

  police: boolean;
  /** Whatever a morning leaves out is the book's guess, and follows the book. */
  players: Partial<Morning["players"][number]>[];
  deckRanOut: boolean | null;

  on: boolean;
  early: boolean;
  unburied: (number | null)[];
  exitStack: ExitCounts;
}

/** The fields that someone has touched. */
export type Answers = Partial<Fields>;

const BLANK: Fields = {
  ...{ type: "pass", seat: 0, asksAnyway: false },
  ...{
    killed: null,
    card: null,
    alike: null,
    laundered: null,
    rank: null,
    pocket: null,
    owner: null,
    continues: false,
  },
  ...{ taking: false, typed: "", checks: 0, corpses: 0, note: "" },
  ...{ police: false, players: [], deckRanOut: null },
  ...{ on: false, early: false, unburied: [], exitStack: {} },
};

/** The most that the server takes for a hand, and for a note once it is normalised. */
const MOST_CARDS = 99;
const LONGEST_NOTE = 200;

function answersIn(entry: Entry): Answers {
  switch (entry.type) {
    case "kill":
      return { type: entry.type, seat: entry.seat, killed: entry.corpses };
    case "build":
      return { ...entry, alike: entry.alike ?? null, asksAnyway: entry.alike !== undefined };
    case "launder":
      return { type: entry.type, seat: entry.seat, laundered: entry.checks };
    case "bury": {
      const { owner, continues = false, ...rest } = entry;
      return { ...rest, owner: owner === entry.seat ? null : owner, continues, asksAnyway: continues };
    }
    case "correction": {
      const { cash, ...rest } = entry;
      return { ...rest, taking: cash < 0, typed: cash === 0 ? "" : String(Math.abs(cash)) };
    }
    case "morning": {
      const counted = entry.players.some(({ corpses, fineChecks }) => corpses !== null || fineChecks > 0);
      return { ...entry, asksAnyway: counted && !entry.police };
    }
    case "score": {
      const { corpses, ...rest } = entry;
      return { ...rest, unburied: corpses, asksAnyway: corpses.some((count) => count !== null) };
    }
    default:
      return entry;
  }
}

/** A form as it opens on an entry, or on none, with what has been answered since. */
export const fieldsOf = (from: Entry | null, answers: Answers): Fields => ({
  ...BLANK,
  ...(from && answersIn(from)),
  ...answers,
});

// A form and its entry go by the same conditions, so what is hidden never applies.

export const asksIfMoreFollow = (book: Book, { seat, asksAnyway }: Fields): boolean =>
  asksAnyway || (book.followTurns && playerAt(book, seat).perks.buryMany > 0);

/** A ledger of money alone is not told of every annex, so it cannot count them. */
export const asksHowManyAlike = (book: Book, { card, asksAnyway }: Fields): boolean =>
  card !== null && CARDS[card].effect.paysPerAnnex === true && (asksAnyway || keepsMoneyOnly(book));

export const asksForCorpses = (book: Book, { type, police, asksAnyway }: Fields): boolean =>
  asksAnyway || (type === "morning" ? police : !book.followTurns);

export function burialOf(book: Book, fields: Fields, pocket: Pocket): Entry {
  const { seat, owner, continues } = fields;
  const more = continues && asksIfMoreFollow(book, fields);
  return { type: "bury", seat, owner: owner ?? seat, pocket, ...(more && { continues }) };
}

export function morningOf(book: Book, fields: Fields): Morning {
  const guess = expectedMorning(book);
  const players = guess.players.map((guessed, seat) => {
    const { guests, accomplices, ...fined } = { ...guessed, ...fields.players[seat] };
    return {
      ...(asksForCorpses(book, fields) ? fined : guessed),
      guests: guests.slice(0, playerAt(book, seat).keys),
      accomplices: Math.min(accomplices, MOST_CARDS),
    };
  });
  return { ...guess, police: fields.police, players, deckRanOut: fields.deckRanOut ?? guess.deckRanOut };
}

function adjustmentOf({ seat, taking, typed, checks, corpses, note }: Fields): Entry | Refusal {
  const amount = normalizeText(typed) === "" ? 0 : parseAmount(typed);
  if (isRefusal(amount)) return amount;
  const cash = taking ? 0 - Math.abs(amount) : amount;
  return {
    type: "correction",
    seat,
    cash,
    checks,
    corpses,
    note: normalizeText(note).slice(0, LONGEST_NOTE),
  };
}

export function entryOf(book: Book, fields: Fields): Entry | Refusal {
  const { type, seat, killed, card, alike, laundered, rank, pocket } = fields;
  const unanswered = refuse("chooseFirst");
  switch (type) {
    case "bribe":
    case "pass":
      return { type, seat };
    case "kill":
      return killed === null ? unanswered : { type, seat, corpses: killed };
    case "build":
      if (card === null) return unanswered;
      return { type, seat, card, ...(alike !== null && asksHowManyAlike(book, fields) && { alike }) };
    case "launder":
      return laundered === null ? unanswered : { type, seat, checks: laundered };
    case "roomService":
      return rank === null ? unanswered : { type, seat, rank };
    case "bury":
      return pocket === null ? unanswered : burialOf(book, fields, pocket);
    case "correction":
      return adjustmentOf(fields);
    case "morning":
      return morningOf(book, fields);
    case "nightfall":
      return { type };
    case "followTurns":
      return { type, on: fields.on };
    case "endGame":
      return { type, early: fields.early };
    case "score": {
      const counted = asksForCorpses(book, fields) ? fields.unburied : [];
      return {
        type,
        corpses: book.players.map((_, each) => counted[each] ?? null),
        exitStack: fields.exitStack,
      };
    }
  }
}
