import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/ui/Button";
import type { Narration } from "./useNarration";

/** A small button with its name under its icon, for a row of them. */
export function Control(props: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button
      look="quiet"
      {...props}
      className={`flex-1 flex-col gap-0.5! px-0! text-xs whitespace-nowrap *:text-lg wide:text-sm ${props.className ?? ""}`}
    />
  );
}

interface Props {
  narration: Narration;
  /** How much one press adds to a countdown. Without it there is no such button. */
  moreSeconds?: number;
  /** Takes the place of a plain repeat, for a script that has a short wording. */
  onRepeatInFull?(): void;
  skippable?: boolean;
  /** More controls, which come first. */
  children?: ReactNode;
}

export function NarratorControls({
  narration,
  moreSeconds,
  onRepeatInFull,
  skippable,
  children,
}: Props): ReactNode {
  const t = useTranslations("narrator");
  const { narrator, status } = narration;
  const done = status === "done";
  return (
    <div className="flex w-full items-center">
      {children}
      <Control icon="repeat" onClick={onRepeatInFull ?? (() => narrator.repeat())} className="grow-[1.5]">
        {t(onRepeatInFull ? "repeatInFull" : "repeat")}
      </Control>
      {status === "playing" || done ? (
        <Control icon="pause" disabled={done} onClick={() => narrator.pause()}>
          {t("pause")}
        </Control>
      ) : (
        <Control icon="play" onClick={() => narrator.play()} className="text-candle!">
          {t("resume")}
        </Control>
      )}
      {skippable && (
        <Control icon="skip" disabled={done} onClick={() => narrator.skip()}>
          {t("skip")}
        </Control>
      )}
      {moreSeconds !== undefined && (
        <Control
          icon="moreTime"
          disabled={done || !narrator.beat?.hold?.countdown}
          onClick={() => narrator.extend(moreSeconds * 1000)}
        >
          {t("moreTime", { seconds: moreSeconds })}
        </Control>
      )}
    </div>
  );
}
