import type { NarratedScreen } from "@nightkeeper/api";
import { useEffect } from "react";
import { sharingSettings } from "../../companion/sharing/preferences";
import { currentBroadcast, leaveSoundTo, onBroadcast } from "../../narrator/broadcast";
import { showOnScreen } from "../../plays/pad/mirror";
import { useWording } from "../useScripts";
import { type PublicGame, questsShown, rolesInPlay } from "./Board";

/** Each answer says whether a screen still offers to speak, and such an offer lasts 5 seconds. */
const REPEAT_MS = 1500;

let shown: Omit<NarratedScreen, "broadcast"> | undefined;
let lapse: ReturnType<typeof setTimeout> | undefined;
let isLinked = false;

/** Does nothing unless a screen has been asked for tonight. */
export function sendToScreen(): void {
  if (!shown) return;
  void showOnScreen({ ...shown, broadcast: currentBroadcast() }, ({ speaker }) => {
    const standing = isLinked && sharingSettings.get().screenSpeaks ? speaker : undefined;
    clearTimeout(lapse);
    leaveSoundTo(standing?.tab ?? null);
    if (standing) lapse = setTimeout(leaveSoundTo, standing.leftMs, null);
  });
}

let isDue = false;

/** A beat changes several things at once. */
function sendSoon(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    sendToScreen();
  });
}

/** Keeps a television up with the page, from one of its screens to the next. */
export function useScreenLink(): void {
  useEffect(() => {
    isLinked = true;
    const [timer, stop] = [setInterval(sendToScreen, REPEAT_MS), onBroadcast(sendSoon)];
    return () => {
      isLinked = false;
      clearInterval(timer);
      stop();
      leaveSoundTo(null);
      // So that it is not left dark.
      setTimeout(sendToScreen);
    };
  }, []);
}

/** Says what a television is to show. It takes only what is public. */
export function useOnScreen(
  game: PublicGame,
  headline: string,
  { bundled = true, isOver = false } = {},
): void {
  const { language, nameOf } = useWording(game.script);
  const text = JSON.stringify({
    ...{ language, headline, bundled, isOver, title: nameOf(game.script) },
    ...{ roles: rolesInPlay(game, nameOf), ...questsShown(game) },
  } satisfies typeof shown);
  useEffect(() => {
    shown = JSON.parse(text);
    sendSoon();
  }, [text]);
}
