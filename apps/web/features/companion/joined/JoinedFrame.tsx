import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCatalogue } from "@/features/catalogue/useCatalogue";
import { useCueText, useVoice } from "@/features/narrator/useVoice";
import { Backdrop } from "@/features/stage/Backdrop";
import { useVenue } from "@/features/stage/venue";
import { useRefusalText } from "@/i18n/useRefusalText";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button, IconButton, LinkButton } from "@/ui/Button";
import { Countdown } from "@/ui/Countdown";
import { EyesClosed } from "@/ui/EyesClosed";
import { LanguageSwitch } from "@/ui/LanguageSwitch";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { TableFrame } from "@/ui/TableFrame";
import type { Joined } from "./JoinedRoute";
import { ScreenVoice } from "./ScreenVoice";
import type { Heard } from "./useJoinedTable";

/** The narrator's countdown, where one is on. */
export function HeardCountdown({ heard, className }: { heard: Heard | null; className?: string }): ReactNode {
  const countdown = heard?.broadcast?.countdown;
  if (!countdown) return null;
  const leftMs = (): number => countdown.leftMs - (countdown.running ? Date.now() - heard.at : 0);
  return <Countdown leftMs={leftMs} className={className ?? ""} />;
}

export function HeardCaption({ heard }: { heard: Heard | null }): ReactNode {
  const textOf = useCueText();
  const t = useTranslations("joined");
  const { caption, paused } = heard?.broadcast ?? {};
  return paused ? t("paused") : caption && textOf(caption);
}

interface Props {
  joined: Omit<Joined, "play">;
  status: string;
  children: ReactNode;
}

/** The frame of a table on a player's phone or a television. Both go dark while eyes are closed. */
export function JoinedFrame({ joined, status, children }: Props): ReactNode {
  const t = useTranslations();
  const gameId = useCatalogue().tablePages[joined.module].game;
  const { onStage } = useVenue();
  const { code, seat, heard, connected, hostSilent, result } = joined;
  const trouble = !connected ? t("common.reconnecting") : hostSilent && !result && t("joined.hostSilent");
  const actions =
    seat === null ? (
      <>
        <TableVoice code={code} tab={joined.tab} heard={heard} />
        <LanguageSwitch />
      </>
    ) : (
      <PlayerMenu code={code} seat={seat} name={joined.nameOf(seat)} />
    );
  return (
    <TableFrame status={status} actions={actions} stage={onStage}>
      {onStage && <Backdrop game={gameId} />}
      <div data-floats className="sticky top-1 z-10 mb-2 empty:hidden wide:fixed wide:left-1/3">
        <Notice tone="hint">{trouble}</Notice>
      </div>
      {heard?.broadcast?.eyesClosed ? (
        <EyesClosed caption={<HeardCaption heard={heard} />} countdown={<HeardCountdown heard={heard} />} />
      ) : (
        children
      )}
    </TableFrame>
  );
}

function TableVoice({ code, tab, heard }: Pick<Joined, "code" | "tab" | "heard">): ReactNode {
  const offer = (): Promise<boolean> => rpc.companion.offerToSpeak.mutate({ code, tab });
  return <ScreenVoice tab={tab} heard={heard} voice={useVoice()} onOffer={offer} />;
}

function PlayerMenu({ code, seat, name }: { code: string; seat: Seat; name: string }): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const [open, setOpen] = useState(false);
  const { run, refusal } = useRequest();
  return (
    <>
      <IconButton icon="menu" label={t("common.menu")} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t("common.menu")} subject={name} onClose={() => setOpen(false)}>
          <p>
            {t("joined.code")} <b className="tracking-[0.15em] text-candle">{code}</b>
          </p>
          <p className="text-muted">{t("joined.linked", { name })}</p>
          <div className="grid gap-2 *:justify-start">
            <LinkButton icon="history" href="/history">
              {t("joined.history")}
            </LinkButton>
            <LanguageSwitch look="plain" />
            <Button icon="leave" onClick={() => run(() => rpc.companion.freeName.mutate({ code, seat }))}>
              {t("joined.notMe", { name })}
            </Button>
          </div>
          <Notice>{refusalText(refusal)}</Notice>
        </Sheet>
      )}
    </>
  );
}
