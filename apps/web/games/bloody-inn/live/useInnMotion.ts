import { type InnEvent, isPeasant } from "@nightkeeper/engine/bloody-inn";
import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from "react";
import { fly, prefersStillness } from "@/features/stage/motion";
import type { Sound } from "@/features/stage/sounds";
import { useSound } from "@/features/stage/useSound";
import type { LiveMatch } from "./live-match";

const GLIDE = { id: "glide", duration: 700, easing: "ease-in-out", fill: "backwards" } as const;
/** Guests who come together walk to their doors one after another. */
const ARRIVAL_MS = 140;

const SOUNDS = {
  bribe: "coins",
  launder: "coins",
  kill: "blade",
  build: "hammer",
  bury: "spade",
  pass: "tick",
} as const;

function soundOf(events: InnEvent[]): Sound | null {
  const acted = events.find((event) => event.type === "acted");
  if (acted) return SOUNDS[acted.move.type];
  // The morning has its own.
  return events.some(({ type }) => type === "lodged") && !events.some(({ type }) => type === "morning")
    ? "door"
    : null;
}

/** The `data-place` that these events sent a card to, where it is no longer on show itself. */
function destinationOf(card: number, events: InnEvent[]): string | null {
  for (const event of events) {
    if (event.type === "acted" && "targets" in event.move) {
      const { move, seat, returned } = event;
      const target = move.targets.indexOf(card);
      if (target >= 0 && move.type === "bury") return `annexes ${move.owners[target]}`;
      if (target >= 0) return `${move.type === "build" ? "annexes" : "hand"} ${seat}`;
      if (move.pay.includes(card) && !returned.includes(card)) return isPeasant(card) ? "bistro" : "exit";
    } else if ("cards" in event && event.cards.includes(card))
      return isPeasant(card) && event.type === "dismissed" ? "bistro" : "exit";
  }
  return null;
}

interface Lying {
  card: HTMLElement;
  /** From the corner of the board, so that scrolling moves nothing. */
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * Moves each `[data-card]` in the returned element from where it lay, with the sound of what was done.
 * Whatever happened while this device was away is simply there.
 */
export function useInnMotion({ events, missed }: LiveMatch, layout: unknown): RefObject<HTMLElement | null> {
  const board = useRef<HTMLElement>(null);
  const play = useSound();
  const last = useRef({ events: events.length, cards: new Map<string, Lying>() });
  const move = useEffectEvent(() => {
    const witnessed = last.current.events >= missed && !document.hidden;
    const news = events.slice(last.current.events);
    const before = last.current.cards;
    const cards = new Map<string, Lying>();
    last.current = { events: events.length, cards };
    const sound = witnessed && soundOf(news);
    if (sound) play(sound);
    if (!board.current || prefersStillness()) return;

    const origin = board.current.getBoundingClientRect();
    let arrivals = 0;
    for (const card of board.current.querySelectorAll<HTMLElement>("[data-card]")) {
      for (const running of card.getAnimations()) if (running.id === GLIDE.id) running.cancel();
      const { left, top, width, height } = card.getBoundingClientRect();
      const now = { card, x: left - origin.left, y: top - origin.top, width, height };
      const id = card.dataset.card ?? "";
      cards.set(id, now);
      if (card.dataset.deck) cards.set("deck", now);
      // A guest who was not on show has come off the deck.
      const from = before.get(id) ?? (card.closest("[data-room]") ? before.get("deck") : undefined);
      if (!witnessed || !from || Math.hypot(from.x - now.x, from.y - now.y) <= 8) continue;
      const across = from.x - now.x + (from.width - width) / 2;
      card.animate(
        {
          translate: [`${across}px ${from.y - now.y}px`, "0 0"],
          scale: [from.width / width, 1],
          zIndex: [5, 5],
        },
        { ...GLIDE, delay: before.has(id) ? 0 : ++arrivals * ARRIVAL_MS },
      );
    }
    for (const [id, { card, x, y, ...size }] of witnessed ? before : []) {
      const place = cards.has(id) ? null : destinationOf(Number(id), news);
      const to = place && board.current.querySelector(`[data-place="${place}"]`);
      if (!to) continue;
      const copy = document.createElement("div");
      copy.append(...[...card.children].map((child) => child.cloneNode(true)));
      fly(copy, { x: x + origin.left, y: y + origin.top, ...size }, to.getBoundingClientRect());
    }
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these lays the cards out anew
  useLayoutEffect(() => move(), [events.length, layout]);
  return board;
}
