import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { announce } from "@/lib/announcer";
import { usePreference } from "@/lib/preference";
import { useTurnInTitle } from "@/lib/useTurnInTitle";
import { useWakeLock } from "@/lib/useWakeLock";
import { Button, IconButton, LinkButton } from "@/ui/Button";
import { Countdown } from "@/ui/Countdown";
import { Disclosure } from "@/ui/Disclosure";
import { LanguageSwitch } from "@/ui/LanguageSwitch";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { TableFrame } from "@/ui/TableFrame";
import { TABLE_PAGES } from "../home/games";
import { soundSettings } from "../narrator/preferences";
import { VoiceSettings } from "../narrator/VoiceSettings";
import { ChatButton } from "./Chat";
import { Invite } from "./Invite";
import { Members } from "./Members";
import { SitForm } from "./SitForm";
import { TableNotices } from "./TableNotices";
import { TableSettings } from "./TableSettings";
import type { Live } from "./useLiveTable";

interface Props {
  live: Live;
  status: ReactNode;
  /** The game's own buttons, for the header and for the menu. */
  actions?: ReactNode;
  menu?: ReactNode;
  children: ReactNode;
}

/** The frame of a live match: its notices, chat and menu. */
export function MatchFrame({ live, status, actions, menu, children }: Props): ReactNode {
  const t = useTranslations();
  const { muted } = usePreference(soundSettings);
  const [menuOpen, setMenuOpen] = useState(false);
  const { room, game } = live;
  const { you } = room;
  const others = room.members.some(({ bot }, seat) => !bot && !you.seats.includes(seat));
  useWakeLock();
  useTurnInTitle(game?.prompts.some(({ optional }) => !optional) ?? false);
  return (
    <TableFrame
      status={
        <>
          {status}
          {you.screen && (
            <span className="ml-4 hidden text-muted sm:inline">
              {t("live.code")} <b className="tracking-widest text-candle">{room.code}</b>
            </span>
          )}
        </>
      }
      actions={
        <>
          {actions}
          {live.speaks && (
            <IconButton
              icon={muted ? "muted" : "sound"}
              label={t(muted ? "live.unmute" : "live.mute")}
              onClick={() => soundSettings.set({ muted: !muted })}
            />
          )}
          {others && <ChatButton live={live} />}
          <IconButton icon="menu" label={t("common.menu")} onClick={() => setMenuOpen(true)} />
        </>
      }
    >
      <div className="flex flex-col gap-2 pb-2 empty:hidden">
        <TableNotices live={live} />
        {room.stage === "playing" && you.seats.length === 0 && !you.screen && <SitForm live={live} />}
      </div>
      {children}
      {menuOpen && (
        <TableMenu live={live} onClose={() => setMenuOpen(false)}>
          {menu}
        </TableMenu>
      )}
    </TableFrame>
  );
}

/** One headline saying what happens now, and one timer. */
export function Headline({ live, children }: { live: Live; children: string }): ReactNode {
  const t = useTranslations("common");
  const spoken = live.game?.prompts.some(({ optional }) => !optional)
    ? `${children}. ${t("yourTurn")}`
    : children;
  useEffect(() => announce(spoken), [spoken]);
  return (
    <div className="flex items-center justify-between gap-3">
      <h1 className="min-w-0 text-2xl wide:text-4xl">{children}</h1>
      {live.game?.endsAt && (
        <Countdown
          leftMs={live.leftMs}
          className="text-2xl text-candle data-urgent:text-ember wide:text-5xl"
        />
      )}
    </div>
  );
}

function TableMenu({
  live,
  onClose,
  children,
}: {
  live: Live;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const router = useRouter();
  const [leaving, setLeaving] = useState(false);
  const { room, command } = live;
  const me = room.stage === "playing" ? room.members[room.you.seats[0] ?? -1] : undefined;
  const leave = async (): Promise<void> => {
    if (await command({ type: "leave" })) router.push("/");
  };
  return (
    <Sheet
      title={t("common.menu")}
      onClose={onClose}
      footer={live.refusal && <Notice>{refusalText(live.refusal)}</Notice>}
    >
      <Members live={live} />
      <p className="text-sm text-muted">
        {t(room.rated ? "live.rated" : "live.unrated")}{" "}
        {room.spectators > 0 && t("live.spectators", { count: room.spectators })}
      </p>
      <div className="grid gap-2 [&>a]:justify-start [&>button]:justify-start">
        {room.code && (
          <Disclosure icon="qr" title={t("live.invite")}>
            <Invite code={room.code} />
          </Disclosure>
        )}
        {room.you.host && (
          <Disclosure icon="settings" title={t("live.settings.title")}>
            <TableSettings live={live} />
          </Disclosure>
        )}
        {live.speaks && (
          <Disclosure icon="sound" title={t("narrator.voice")}>
            <VoiceSettings />
          </Disclosure>
        )}
        <LinkButton icon="rules" href={`/${TABLE_PAGES[room.module].game}/rules`} target="_blank">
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
        {me && !me.votedToEnd && !me.standIn && (
          <Button
            icon="stop"
            onClick={async () => (await command({ type: "voteToEnd", on: true })) && onClose()}
          >
            {t("live.voteToEnd")}
          </Button>
        )}
        {me && !me.left && (
          <Button icon="leave" onClick={() => setLeaving(true)}>
            {t("live.lobby.leave")}
          </Button>
        )}
      </div>
      {leaving && (
        <Sheet title={t("live.lobby.leave")} onClose={() => setLeaving(false)}>
          <p>{t("live.leaveText")}</p>
          <Button look="main" onClick={leave}>
            {t("live.lobby.leave")}
          </Button>
        </Sheet>
      )}
    </Sheet>
  );
}
