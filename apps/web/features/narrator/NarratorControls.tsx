import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button, IconButton } from "@/ui/Button";
import type { Narration } from "./useNarration";

/** Pause, repeat, skip and more time. `moreSeconds` is how much one press adds to a countdown. */
export function NarratorControls({
  narration,
  moreSeconds,
}: {
  narration: Narration;
  moreSeconds: number;
}): ReactNode {
  const t = useTranslations("narrator");
  const { narrator, status } = narration;
  if (narrator.script.length === 0) return null;
  return (
    <div className="flex items-center">
      <IconButton icon="repeat" label={t("repeat")} onClick={() => narrator.repeat()} />
      {status === "playing" ? (
        <IconButton icon="pause" label={t("pause")} onClick={() => narrator.pause()} />
      ) : (
        <IconButton
          icon="play"
          label={t("resume")}
          disabled={status === "done"}
          onClick={() => narrator.play()}
          className="text-candle"
        />
      )}
      <IconButton
        icon="skip"
        label={t("skip")}
        disabled={status === "done"}
        onClick={() => narrator.skip()}
      />
      {narrator.script.some(({ hold }) => hold?.countdown) && (
        <Button
          look="quiet"
          disabled={!narrator.beat?.hold?.countdown}
          onClick={() => narrator.extend(moreSeconds * 1000)}
          className="whitespace-nowrap"
        >
          {t("moreTime", { seconds: moreSeconds })}
        </Button>
      )}
    </div>
  );
}
