import { type CardName, faceOf, type InnEvent, type Payment, playerAt } from "@nightkeeper/engine/bloody-inn";
import { range } from "@nightkeeper/engine/core";
import { useState } from "react";
import { useStaging } from "@/features/stage/useStaging";
import { type MorningFacts, morningBeats } from "../show/Morning";
import type { LiveMatch } from "./live-match";

const LINGER_MS = 3000;

export interface MorningSoFar {
  facts: MorningFacts;
  /** One of the police who stayed the night. */
  officer: CardName | null;
  /** How many of its steps have been told. */
  reached: number;
  /** Nobody has a fine or wages left to decide. */
  complete: boolean;
  /** After the last morning, what the final count pays. It is kept for the podium. */
  closing: Payment[];
  /** The next day's guests have begun to arrive. */
  overtaken: boolean;
  skip(): void;
}

/** The latest morning, until it has been told. One that was over before this device connected is not told. */
export function useMorning({ events: all, missed, game: { view } }: LiveMatch): MorningSoFar | null {
  const start = all.findLastIndex(({ type }) => type === "morning");
  const end = all.findIndex(({ type }, index) => index > start && (type === "evening" || type === "closed"));
  const complete = end >= 0;
  const [skipped, skip] = useState(-1);
  const takenBack = all.findLastIndex(({ type }) => type === "takenBack") > start;
  const current = start > skipped && !takenBack && !(complete && end < missed);
  const events = current ? all.slice(start, complete ? end : undefined) : [];
  const police = events.some((event) => event.type === "morning" && event.police);
  const checkedOut = events.find((event) => event.type === "checkedOut");
  const steps = morningBeats(police).slice(0, current ? (checkedOut ? 3 : 1) : 0);
  const { reached, done } = useStaging(
    current && complete ? [...steps, { afterMs: LINGER_MS }] : steps,
    start >= missed,
    start,
  );
  if (!current || (complete && done)) return null;

  const countFor = (type: InnEvent["type"]): number[] =>
    range(view.players.length).map(
      (seat) =>
        events.flatMap((event) =>
          event.type === type && "seat" in event && "cards" in event && event.seat === seat
            ? event.cards
            : [],
        ).length,
    );
  const lodgers = checkedOut?.cards ?? view.rooms.flatMap(({ guest }) => guest ?? []);
  return {
    facts: {
      police,
      payments: events.filter((event) => event.type === "payment"),
      // Whoever has yet to choose how to pay still has their corpses, or their accomplices.
      seized: countFor("seized").map(
        (count, seat) => count || (police && !checkedOut ? playerAt(view, seat).corpses.length : 0),
      ),
      leaving: countFor("dismissed").map(
        (count, seat) => count || (complete ? 0 : playerAt(view, seat).unpaid),
      ),
    },
    officer: lodgers.map(faceOf).findLast(({ type }) => type === "police")?.name ?? null,
    reached,
    complete,
    closing: all[end]?.type === "closed" ? all.slice(end).filter((event) => event.type === "payment") : [],
    overtaken: complete && all.slice(end).some(({ type }) => type === "lodged"),
    skip: () => skip(start),
  };
}
