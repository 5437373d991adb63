import { range } from "@nightkeeper/engine/core";
import { type RefObject, useEffect, useRef } from "react";
import { fly, prefersStillness } from "@/features/stage/motion";

const MOST_COINS = 8;

/** Coins fly between the returned element and the inn, or the top of the screen, whenever the wealth changes. */
export function useCoins(wealth: number): RefObject<HTMLSpanElement | null> {
  const purse = useRef<HTMLSpanElement>(null);
  const before = useRef(wealth);
  useEffect(() => {
    const change = wealth - before.current;
    before.current = wealth;
    if (change === 0 || !purse.current || prefersStillness() || document.hidden) return;
    const own = purse.current.getBoundingClientRect();
    const size = { width: own.height * 0.8, height: own.height * 0.8 };
    const here = { x: own.x + own.width / 3, y: own.y, ...size };
    const bank = { x: innerWidth / 2, y: innerHeight / 5, ...size };
    for (const index of range(Math.min(MOST_COINS, Math.abs(change)))) {
      const coin = document.createElement("span");
      coin.className =
        "rounded-full border-[0.2rem] border-double border-[#8a5f14] bg-candle shadow-md shadow-black";
      fly(coin, change > 0 ? bank : here, change > 0 ? here : bank, index * 70);
    }
  }, [wealth]);
  return purse;
}
