import type { Refusal } from "../../../core";
import { sum } from "../../../core";
import { collectRent, noteWealth, payFine, payWages, playerAt, type Receipts } from "../books";
import { RANKS, type Rank } from "../cards";
import { refuse } from "../refusals";
import { rentOf, type Switches } from "../rule-sets";
import type { Morning } from "../schemas";
import { scoreGame } from "../scoring";
import type { Book } from "./book";

/** The likeliest morning, from what the book knows and from yesterday. */
export function expectedMorning(book: Book): Morning {
  return {
    type: "morning",
    police: false,
    players: book.players.map(({ guests, accomplices }) => ({
      corpses: null,
      fineChecks: 0,
      guests: [...guests],
      accomplices,
    })),
    // Every room is filled each evening, so the first deck's last day is known.
    deckRanOut: book.season === 1 && book.day * book.rules.rooms >= book.rules.deck,
  };
}

/** The fewest guests whose rent comes to so many francs. */
export function guestsPaying(rules: Switches, francs: number): Rank[] {
  const rate = Math.min(francs, Math.max(...rules.rent));
  const rank = RANKS.find((each) => rentOf(rules, each) === rate);
  return rank === undefined ? [] : [rank, ...guestsPaying(rules, francs - rate)];
}

/** Police, rent, wages. Returns how many accomplices leave each player. */
export function runMorning(book: Book, morning: Morning, receipts: Receipts): number[] | Refusal {
  const { rules } = book;
  if (morning.players.length !== book.players.length) return refuse("malformed");
  if (morning.players.some(({ guests }, seat) => guests.length > playerAt(book, seat).keys))
    return refuse("moreGuestsThanKeys");

  const corpses = morning.players.map((player, seat) => player.corpses ?? playerAt(book, seat).corpses);
  if (morning.police && rules.corpseLosesGame && sum(corpses) > 0) {
    book.phase = "over";
    book.result = scoreGame(book, { corpses, exitStack: {}, stoppedEarly: false }, receipts);
    return [0];
  }

  for (const [seat, { fineChecks }] of morning.players.entries()) {
    if (morning.police) payFine(book, seat, corpses[seat] ?? 0, fineChecks, receipts);
    playerAt(book, seat).corpses = morning.police ? 0 : (corpses[seat] ?? 0);
  }
  for (const [seat, { guests }] of morning.players.entries()) {
    collectRent(book, seat, sum(guests.map((rank) => rentOf(rules, rank))), receipts);
  }
  const leaving = morning.players.map(({ guests, accomplices }, seat) => {
    const unpaid = payWages(book, seat, accomplices, receipts);
    Object.assign(playerAt(book, seat), {
      guests: [...guests],
      accomplices: accomplices - unpaid,
      actions: 0,
    });
    return unpaid;
  });

  noteWealth(book);
  if (morning.deckRanOut && book.season === 2) book.phase = "scoring";
  else {
    if (morning.deckRanOut) book.season = 2;
    book.day++;
    book.first = (book.first + 1) % book.players.length;
    book.phase = "evening";
  }
  return leaving;
}
