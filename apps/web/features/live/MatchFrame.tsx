import type { RoomView } from "@nightkeeper/api";
import type { GameTypes } from "@nightkeeper/engine/core";
import { isFast, isSlow } from "@nightkeeper/table/limits";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { useWakeLock } from "@/device/useWakeLock";
import { usePreference } from "@/storage/preference";
import { announce } from "@/ui/announcer";
import { IconButton } from "@/ui/Button";
import { Countdown } from "@/ui/Countdown";
import { TableFrame } from "@/ui/TableFrame";
import { useTurnInTitle } from "@/ui/useTurnInTitle";
import { useCatalogue } from "../catalogue/useCatalogue";
import { soundSettings } from "../narrator/preferences";
import { Backdrop } from "../stage/Backdrop";
import { StageHeadline } from "../stage/StageHeadline";
import { useVenue } from "../stage/venue";
import { ChatButton, type ChatWords } from "./Chat";
import type { HappeningsProps } from "./game";
import { isAsked } from "./people";
import { SitForm } from "./SitForm";
import { StageNotices, TableNotices } from "./TableNotices";
import type { FrameProps, Live } from "./useLiveTable";
import { useTurnSignal } from "./useTurnSignal";

const loadMenu = (): Promise<typeof import("./TableMenu")> => import("./TableMenu");
const TableMenu = dynamic(async () => (await loadMenu()).TableMenu, { loading: () => null });
/** The menu follows the table, so that it is there when the connection is not. */
const MENU_AFTER_MS = 3000;

const Unhurried = dynamic(async () => (await import("./Unhurried")).Unhurried, { loading: () => null });

interface Props<T extends GameTypes> extends FrameProps {
  live: Live<T>;
  /** The game's own buttons for the menu. */
  menu?: ReactNode;
  chat?: ChatWords;
  Happenings: ComponentType<HappeningsProps<T>>;
}

/** The frame of a match: at a table, its notices, chat and menu. */
export function MatchFrame<T extends GameTypes>(props: Props<T>): ReactNode {
  const { local } = props.live;
  return local ? <local.Frame {...props} /> : <AtTable {...props} />;
}

function AtTable<T extends GameTypes>({
  live,
  status,
  actions,
  menu,
  chat,
  Happenings,
  children,
}: Props<T>): ReactNode {
  const t = useTranslations();
  const { onStage } = useVenue();
  const gameId = useCatalogue().tablePages[live.room.module].game;
  const { muted } = usePreference(soundSettings);
  // The menu belongs to the stage that it was opened in, so that it does not hide the result.
  const [menuStage, setMenuStage] = useState<RoomView["stage"]>();
  const { room } = live;
  const { you } = room;
  const others = room.members.some(({ bot }, seat) => !bot && !you.seats.includes(seat));
  const comeAndGo = isSlow(room.timer) || (others && !isFast(room.timer));
  const unhurried = comeAndGo && you.seats.length > 0 && room.way === "online";
  useEffect(() => {
    const timer = setTimeout(() => loadMenu().catch(() => {}), MENU_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  useWakeLock();
  useTurnSignal(live);
  useTurnInTitle(Number(!unhurried && isAsked(live)));
  return (
    <TableFrame
      stage={onStage}
      status={
        <>
          {status}
          {you.screen && (
            <span className="ml-4 hidden text-muted in-[[data-stage]:has([data-notices]>*)]:invisible sm:inline">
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
          {others && !chat?.inPanel && <ChatButton live={live} words={chat} />}
          <IconButton icon="menu" label={t("common.menu")} onClick={() => setMenuStage(room.stage)} />
        </>
      }
    >
      {onStage && <Backdrop game={gameId} />}
      {onStage ? (
        room.stage === "playing" && <StageNotices live={live} />
      ) : (
        <div className="flex flex-col gap-2 pb-2 empty:hidden">
          <TableNotices live={live} />
          {unhurried && (
            <Unhurried live={live} tell={(events) => <Happenings live={live} events={events} />} />
          )}
          {room.stage === "playing" && you.seats.length === 0 && !you.screen && <SitForm live={live} />}
        </div>
      )}
      {children}
      {menuStage === room.stage && (
        <TableMenu live={live} onClose={() => setMenuStage(undefined)}>
          {menu}
        </TableMenu>
      )}
    </TableFrame>
  );
}

/** One headline saying what happens now, and one timer. */
export function Headline({
  live,
  timed = true,
  children,
}: {
  live: Live;
  timed?: boolean;
  children: string;
}): ReactNode {
  const t = useTranslations("common");
  const spoken = isAsked(live) ? `${children}. ${t("yourTurn")}` : children;
  useEffect(() => announce(spoken), [spoken]);
  if (useVenue().onStage)
    return (
      <StageHeadline timer={timed && live.game?.endsAt && <Countdown leftMs={live.leftMs} />}>
        {children}
      </StageHeadline>
    );
  return (
    <div className="flex items-center justify-between gap-3">
      <h1 tabIndex={-1} className="min-w-0 text-2xl outline-none wide:text-4xl">
        {children}
      </h1>
      {timed && live.game?.endsAt && (
        <Countdown
          leftMs={live.leftMs}
          className="text-2xl text-candle data-urgent:text-ember wide:text-5xl"
        />
      )}
    </div>
  );
}
