import { itemAt, pick } from "@nightkeeper/engine/core";
import {
  type DigitalMove,
  type DigitalView,
  FIELDS,
  giverOf,
  KILL,
  type LastNight,
  lastClosed,
  type OwnRound,
  randomMove,
  receiversOf,
} from "@nightkeeper/engine/last-night";
import { type Bot, best, type Turn, unit } from "../bot";
import { helpGiven, suspectOf } from "./beliefs";
import { moveToken } from "./culprit";
import { habitsOf } from "./habits";
import { accuseOrHoldBack } from "./police";
import { nextWords } from "./talk";
import { cardToPlace } from "./testimony";

/** Two new cards are two more looks at the evidence. The culprit does as a witness does, since the count is public. */
function discards({ view, level }: Turn<DigitalView>, { dealt }: OwnRound): number[] {
  if (view.own?.role === "police")
    return level === "hard" ? dealt : dealt.filter((card, index) => card === KILL || index > 0);
  return dealt.filter((card, index) => card === KILL || (index > 0 && dealt[0] !== KILL));
}

/** The police rewards the truth and the culprit rewards silence, but neither likes to help a leader. */
function gift(turn: Turn<DigitalView>): DigitalMove {
  const { view, seat, random } = turn;
  const closed = lastClosed(view);
  // A bot with a temperament also remembers who pointed at the culprit, and who pointed elsewhere.
  const pointed = (receiver: number): number => {
    const suspect = habitsOf(turn, seat) ? suspectOf(view, receiver) : undefined;
    return suspect === undefined ? 0 : suspect === closed.culprit ? 1.5 : -1;
  };
  const side = seat === closed.police ? 1 : -1;
  const to = best(receiversOf(closed), (receiver) =>
    receiver === null
      ? 0
      : side * (helpGiven(view, receiver, closed.missing) + pointed(receiver)) * 0.5 -
        itemAt(view.players, receiver).pointCardCount +
        unit(random) * 0.1,
  );
  return to === null ? { type: "giveNothing" } : { type: "give", to };
}

function choose(turn: Turn<DigitalView>): DigitalMove | null {
  const { view, seat, level, random } = turn;
  const { own, step } = view;
  const round = own?.rounds.at(-1);
  if (step === "draft" && round && !round.discarded && level !== "easy")
    return { type: "discard", cards: discards(turn, round) };
  if (step === "testimony" && round)
    return (
      nextWords(turn, round) ??
      (round.placed === null ? { type: "place", card: cardToPlace(turn, round) } : null)
    );
  if (step === "culpritMove" && round && !round.tapped)
    return {
      type: "tap",
      field: own?.missing && own.pile ? moveToken(turn, own.missing, own.pile) : pick(random, FIELDS),
    };
  if (step === "accusation" && own?.role === "police") return accuseOrHoldBack(turn);
  if (step === "gift" && seat === giverOf(lastClosed(view)) && level !== "easy") return gift(turn);
  return randomMove(view, seat, random);
}

export const lastNightBot: Bot<LastNight> = {
  hasTemperaments: true,
  decide(turn) {
    const move = choose(turn);
    return move && { move };
  },

  pace({ step, moment, case: { police } }, seat) {
    if (step === "accusation" && seat !== police) return null;
    // Seats take different times, so that a table of bots does not speak as one.
    const stagger = ((seat * 7 + moment * 3) % 5) * 450;
    const waitMs = (step === "accusation" || step === "gift" ? 5000 : 1200) + stagger;
    return { waitMs, thinkMs: 800, listens: step === "testimony" };
  },
};
