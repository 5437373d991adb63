import { tell } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSafeToReload } from "@/device/useSafeToReload";
import { Countdown } from "@/ui/Countdown";
import { EyesClosed } from "@/ui/EyesClosed";
import { useKeys } from "@/ui/useKeys";
import { Control, NarratorControls } from "../../narrator/NarratorControls";
import { useBroadcast } from "../../narrator/useBroadcast";
import { goTo } from "../go-to";
import { useOnScreen } from "../screen/screen-link";
import type { GameProps } from "./game";
import { useRepeatWhenScreenDrops } from "./useRepeatWhenScreenDrops";
import { useTelling } from "./useTelling";

/** The screen stays dark from the first word to the last, whoever's eyes are open. */
export function Night(props: GameProps): ReactNode {
  const t = useTranslations("scripts");
  const { game, onChange } = props;
  const { dayBefore } = game;
  const narration = useTelling(
    props,
    (manner) => tell(game.script, "night", game, manner),
    () => onChange({ ...game, stage: "day", position: null }),
  );
  const { narrator, status, text } = narration;
  useBroadcast(narration, true);
  useOnScreen(game, "", { bundled: narration.bundled });
  useRepeatWhenScreenDrops(narration);
  useSafeToReload(false);
  useKeys({ " ": () => (status === "playing" ? narrator.pause() : narrator.play()) });

  const leave = (): void =>
    dayBefore ? onChange({ ...game, ...dayBefore, stage: "day" }) : goTo({ script: game.scriptId }, true);
  const caption = status === "ready" ? t("night.tap") : status === "paused" ? t("night.paused") : text;
  return (
    <EyesClosed
      caption={caption}
      countdown={narrator.beat?.hold?.countdown && <Countdown leftMs={() => narrator.holdLeftMs} />}
    >
      <div className="w-full max-w-xl [--color-candle:#7d7468]">
        <NarratorControls narration={narration} skippable moreSeconds={5}>
          {status !== "playing" && (
            <Control icon="leave" onClick={leave}>
              {t(dayBefore ? "night.backToDay" : "night.leave")}
            </Control>
          )}
        </NarratorControls>
      </div>
    </EyesClosed>
  );
}
