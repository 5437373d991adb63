import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { useSoundUnlocked } from "../narrator/useVoice";
import { SeatList } from "./SeatList";
import type { Seating } from "./useSeating";

interface Props {
  title: string;
  seating: Seating;
  maxPlayers: number;
  /** Goes under the names. */
  beside?: ReactNode;
  startLabel: string;
  /** Why the options will not do for so many players. */
  check?(players: number): Refusal | null;
  onStart(names: string[]): Promise<void>;
  children: ReactNode;
}

/** The frame of a companion's set-up: who plays, the game's own panels, and the start button. */
export function SetupPage({
  title,
  seating,
  maxPlayers,
  beside,
  startLabel,
  check,
  onStart,
  children,
}: Props): ReactNode {
  const t = useTranslations("companion.seats");
  const refusalText = useRefusalText();
  const [status, setStatus] = useState<"ready" | "starting" | "failed">("ready");
  useSoundUnlocked();

  const again = seating.typed.trim() === "" && seating.lastTime;

  const start = (): void => {
    const names = seating.confirm();
    if (!names) {
      scrollTo({ top: 0 });
      return;
    }
    if (check?.(names.length)) return;
    guardAgainstDoubleTap();
    setStatus("starting");
    onStart(names).then(seating.discard, () => setStatus("failed"));
  };
  return (
    <Page title={title}>
      <div className="grid items-start gap-4 md:grid-cols-2">
        <div className="flex flex-col gap-4">
          <section className="panel p-4">
            <h2 className="text-2xl">{t("title")}</h2>
            <p className="mb-3 text-sm text-muted">{t("hint")}</p>
            <SeatList seating={seating} max={maxPlayers} withFaces />
          </section>
          {beside}
        </div>
        <div className="flex flex-col gap-4">{children}</div>
      </div>
      <ActionBar className="-mb-6 items-center">
        <Notice>
          {refusalText(status === "failed" ? refuse("deviceFull") : (check?.(seating.count) ?? null))}
        </Notice>
        <Button look="main" disabled={status === "starting"} onClick={start} className="w-full max-w-lg">
          <span>
            {startLabel}
            {again && (
              <span className="block text-sm font-normal">{t("with", { names: again.join(", ") })}</span>
            )}
          </span>
        </Button>
      </ActionBar>
    </Page>
  );
}
