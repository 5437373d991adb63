import { useEffect, useEffectEvent } from "react";
import { playHere } from "../stage/useSound";
import { isAsked } from "./people";
import { player } from "./preferences";
import type { Live } from "./useLiveTable";

const SHORT_MS = 10_000;
const BUZZES = { yourTurn: [80], hurry: [60, 80, 60] };

/** Sounds and buzzes when the table asks this player, and when their time is short. A secret step asks nobody. */
export function useTurnSignal(live: Live): void {
  const asked = isAsked(live);
  const endsAt = asked && live.connected ? live.game?.endsAt : null;
  const leftMs = useEffectEvent(live.leftMs);
  const signal = useEffectEvent((name: keyof typeof BUZZES) => {
    if (!player.get().signal || (name === "yourTurn" && !live.witnessed)) return;
    if ("vibrate" in navigator) navigator.vibrate(BUZZES[name]);
    // In one room a phone's sound could tell what the shared screen has yet to show.
    if (live.room.way === "online") playHere(name);
  });
  useEffect(() => {
    if (asked) signal("yourTurn");
  }, [asked]);
  useEffect(() => {
    if (!endsAt || leftMs() < SHORT_MS + 2000) return;
    const timer = setTimeout(() => signal("hurry"), leftMs() - SHORT_MS);
    return () => clearTimeout(timer);
  }, [endsAt]);
}
