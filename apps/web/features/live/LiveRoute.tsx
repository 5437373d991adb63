"use client";

import type { DigitalId, ModuleTypes } from "@nightkeeper/engine/registry";
import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSafeToReload } from "@/device/useSafeToReload";
import { Button, LinkButton } from "@/ui/Button";
import { DeadEnd } from "@/ui/DeadEnd";
import { Loading } from "@/ui/Loading";
import { useSoundUnlocked } from "../narrator/useVoice";
import { useSoundOnRise } from "../stage/useSound";
import { useVenue, Venue } from "../stage/venue";
import { Ended } from "./Ended";
import type { LiveGame } from "./game";
import type { Lobby as LobbyOf } from "./Lobby";
import { OpenTable } from "./OpenTable";
import { arrivedAt } from "./people";
import { SendState } from "./SendState";
import { type Live, useLiveTable } from "./useLiveTable";

// A match under way needs neither. `dynamic` forgets that a component is generic.
const Lobby = dynamic(async () => (await import("./Lobby")).Lobby, { loading: Loading }) as typeof LobbyOf;
const LobbyStage = dynamic(async () => (await import("./LobbyStage")).LobbyStage, {
  loading: Loading,
}) as typeof LobbyOf;

/** A game's one live page: opening a table, or the table that `?table=` names. */
export function LiveRoute<Id extends DigitalId>({ game }: { game: LiveGame<Id> }): ReactNode {
  const query = useSearchParams();
  const [table, code, screen] = [query.get("table"), query.get("code"), query.get("as") === "screen"];
  useSoundUnlocked();
  if (!table)
    return (
      <OpenTable game={game} atOnce={query.has("coach") ? "coach" : query.has("bots") ? "bots" : null} />
    );
  return (
    <WatchedTable
      key={`${table} ${screen}`}
      game={game}
      access={code ? { table, code } : { table }}
      screen={screen}
    />
  );
}

function WatchedTable<Id extends DigitalId>({
  game,
  access,
  screen,
}: {
  game: LiveGame<Id>;
  access: Live["access"];
  screen: boolean;
}): ReactNode {
  const t = useTranslations();
  const live = useLiveTable(game.module, access, screen);
  if (live === undefined) return <Loading />;
  if (live === "offline")
    return <DeadEnd icon="offline" title={t("common.offline")} text={t("common.reconnecting")} />;
  if (live === "removed" || live === "tableFull") {
    return (
      <DeadEnd icon="door" title={t("live.shut")} text={t(`refusals.${live}`)}>
        <Button onClick={() => location.reload()}>{t("common.retry")}</Button>
      </DeadEnd>
    );
  }
  if (live === "missing") {
    return (
      <DeadEnd icon="door" title={t("common.notFound.title")} text={t("live.missing")}>
        <LinkButton href="/join" look="main">
          {t("common.titles.join")}
        </LinkButton>
      </DeadEnd>
    );
  }
  return (
    <Venue
      screen={screen}
      audible={live.speaks}
      portraits={live.room.members.map(({ portrait }) => portrait)}
    >
      <ScreenForStage live={live} game={game} />
      <SendState live={live} />
    </Venue>
  );
}

function ScreenForStage<Id extends DigitalId>({
  live,
  game,
}: {
  live: Live<ModuleTypes[Id]>;
  game: LiveGame<Id>;
}): ReactNode {
  const { stage, way } = live.room;
  // A page that has reloaded is silent until someone taps it, and nobody is near a television.
  const narratesForRoom = live.speaks && way === "room" && stage === "playing";
  // What is still being sent outlasts a reload, and an old page may be unable to send it.
  useSafeToReload(!live.delivery && !narratesForRoom);
  const { onStage } = useVenue();
  useSoundOnRise(arrivedAt(live.room), stage === "lobby" ? "arrive" : null);
  if (stage === "lobby")
    return onStage ? <LobbyStage live={live} game={game} /> : <Lobby live={live} game={game} />;
  if (stage !== "abandoned" && live.game) return <game.Match live={{ ...live, game: live.game }} />;
  return <Ended live={live} />;
}
