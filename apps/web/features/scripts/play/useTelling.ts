import { cuesOf, type Script } from "@nightkeeper/engine/narrator";
import { type Manner, textOfCue } from "@nightkeeper/engine/scripts";
import { useEffect, useEffectEvent, useState } from "react";
import { type Narration, useNarration } from "../../narrator/useNarration";
import { isBundled, useTeller } from "../teller";
import { useWording } from "../useScripts";
import type { GameProps } from "./game";
import { tellingSettings } from "./preferences";

/** Narrates a stage of a game, and keeps its place for after a reload. */
export function useTelling(
  { game, onChange }: GameProps,
  scriptIn: (manner: Manner) => Script,
  onDone: () => void,
): Narration & { bundled: boolean } {
  const { language } = useWording(game.script);
  const [{ script, from }] = useState(() => {
    const { position } = game;
    if (position === "done") return { script: [], from: undefined };
    const whole = scriptIn({ language, ...tellingSettings.get() });
    if (!position) return { script: whole, from: undefined };
    // The day's clock has run on meanwhile.
    const holdMs = position.endsAt === null ? position.holdMs : Math.max(0, position.endsAt - Date.now());
    return { script: whole, from: { beat: position.beat, holdMs } };
  });
  const narration = useNarration(script, { from, onDone, teller: useTeller(language) });
  const { status, beat, holdMs, holdEndsAt } = narration;
  const keep = useEffectEvent((position: GameProps["game"]["position"]) => onChange({ ...game, position }));
  useEffect(() => {
    if (status === "playing" || status === "paused") keep({ beat, holdMs, endsAt: holdEndsAt });
  }, [status, beat, holdMs, holdEndsAt]);
  return { ...narration, bundled: isBundled(language, cuesOf(script).map(textOfCue)) };
}
