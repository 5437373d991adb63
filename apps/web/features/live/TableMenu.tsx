import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button, LinkButton } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { Invite } from "@/ui/Invite";
import { LanguageSwitch } from "@/ui/LanguageSwitch";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { useCatalogue } from "../catalogue/useCatalogue";
import { VoiceSettings } from "../narrator/VoiceSettings";
import { Alerts } from "./Alerts";
import { LeaveSheet } from "./LeaveSheet";
import { Members } from "./Members";
import { TableSettings } from "./TableSettings";
import type { Live } from "./useLiveTable";
import { EndSheet, VoteButton } from "./Votes";

export function TableMenu({
  live,
  onClose,
  children,
}: {
  live: Live;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations();
  const { tablePages } = useCatalogue();
  const refusalText = useRefusalText();
  const [sheet, setSheet] = useState<"end" | "leave">();
  const closeSheet = (): void => setSheet(undefined);
  const { room } = live;
  const { you, votes } = room;
  const timerVote = votes.find(({ motion, needed }) => motion === "timer" && (needed > 1 || !you.host));
  return (
    <Sheet
      title={t("common.menu")}
      onClose={onClose}
      footer={live.refusal && <Notice>{refusalText(live.refusal)}</Notice>}
    >
      <Members live={live} />
      <p className="text-sm text-muted">
        {t(room.rated ? "live.rated" : "live.unrated")} {you.ratedLast && t("live.notices.ratedLast")}{" "}
        {room.spectators > 0 && t("live.spectators", { count: room.spectators })}
      </p>
      <div className="grid gap-2 [&>a]:justify-start [&>button]:justify-start">
        {room.code && (
          <Disclosure icon="qr" title={t("live.invite")}>
            <Invite code={room.code} label={t("live.code")} />
          </Disclosure>
        )}
        {you.host && room.stage === "playing" && (
          <Disclosure icon="settings" title={t("live.settings.title")}>
            <TableSettings live={live} />
          </Disclosure>
        )}
        {live.speaks && (
          <Disclosure icon="sound" title={t("narrator.voice")}>
            <VoiceSettings />
          </Disclosure>
        )}
        {you.seats.length > 0 && (
          <Disclosure icon="bell" title={t("live.alerts.title")}>
            <Alerts />
          </Disclosure>
        )}
        <LinkButton icon="rules" href={`/${tablePages[room.module].game}/rules`} target="_blank">
          {t("common.rules")}
        </LinkButton>
        {children}
        <LinkButton
          icon="account"
          href={`/account?next=${encodeURIComponent(location.pathname + location.search)}`}
        >
          {t("common.titles.account")}
        </LinkButton>
        <LanguageSwitch look="plain" />
        {you.mayVote && timerVote && !timerVote.yours && (
          <VoteButton live={live} vote={timerVote} label={t("live.votes.timer.propose")} onCast={onClose} />
        )}
        {you.mayVote && (
          <Button icon="stop" onClick={() => setSheet("end")}>
            {t("live.votes.title")}
          </Button>
        )}
        {room.stage === "playing" && you.seats.length > 0 && (
          <Button icon="leave" onClick={() => setSheet("leave")}>
            {t("live.leave.title")}
          </Button>
        )}
      </div>
      {sheet === "end" && <EndSheet live={live} onClose={closeSheet} onCast={onClose} />}
      {sheet === "leave" && <LeaveSheet live={live} onClose={closeSheet} />}
    </Sheet>
  );
}
