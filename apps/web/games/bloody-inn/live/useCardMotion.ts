import { type RefObject, useLayoutEffect, useRef } from "react";

const GLIDE = { id: "glide", duration: 450, easing: "ease-out" };

/** Makes each `[data-card]` inside the returned element glide from where it lay at the last `moment`. */
export function useCardMotion(moment: number): RefObject<HTMLElement | null> {
  const board = useRef<HTMLElement>(null);
  const lay = useRef(new Map<string, { x: number; y: number; width: number }>());
  // biome-ignore lint/correctness/useExhaustiveDependencies: each moment has its own layout
  useLayoutEffect(() => {
    if (!board.current || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const before = lay.current;
    const origin = board.current.getBoundingClientRect();
    lay.current = new Map();
    for (const card of board.current.querySelectorAll<HTMLElement>("[data-card]")) {
      for (const running of card.getAnimations()) if (running.id === GLIDE.id) running.cancel();
      const { left, top, width } = card.getBoundingClientRect();
      const [id = "", x, y] = [card.dataset.card, left + width / 2 - origin.left, top - origin.top];
      lay.current.set(id, { x, y, width });
      // A guest who was not on show has come off the deck.
      const from = before.get(id) ?? before.get("deck");
      if (card.dataset.deck) lay.current.set("deck", { x, y, width });
      if (from && Math.hypot(from.x - x, from.y - y) > 8)
        card.animate(
          {
            translate: [`${from.x - x}px ${from.y - y}px`, "0 0"],
            scale: [from.width / width, 1],
            zIndex: [5, 5],
          },
          GLIDE,
        );
    }
  }, [moment]);
  return board;
}
