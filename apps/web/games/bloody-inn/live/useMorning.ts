import { type CardName, faceOf, type InnEvent } from "@nightkeeper/engine/bloody-inn";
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
  skip(): void;
}

/** The latest morning, until it has been told. One that was over before this device connected is not told. */
export function useMorning({ events: all, missed, game: { view } }: LiveMatch): MorningSoFar | null {
  const start = all.findLastIndex(({ type }) => type === "morning");
  const end = all.findIndex(({ type }, index) => index > start && (type === "evening" || type === "closed"));
  const complete = end >= 0;
  const [skipped, skip] = useState(-1);
  const current = start > skipped && !(complete && end < missed);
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
      seized: countFor("seized"),
      leaving: countFor("dismissed"),
    },
    officer: lodgers.map(faceOf).findLast(({ type }) => type === "police")?.name ?? null,
    reached,
    complete,
    skip: () => skip(start),
  };
}
