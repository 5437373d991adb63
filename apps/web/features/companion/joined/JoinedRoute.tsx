"use client";

import type { JoinedTable } from "@nightkeeper/api";
import type { GameTypes, Seat } from "@nightkeeper/engine/core";
import type { CompanionId, ModuleTypes } from "@nightkeeper/engine/registry";
import { useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useWakeLock } from "@/device/useWakeLock";
import { Venue } from "@/features/stage/venue";
import { newId } from "@/network/ids";
import { enterAsGuest } from "@/network/sign-in";
import { LinkButton } from "@/ui/Button";
import { DeadEnd } from "@/ui/DeadEnd";
import { Loading } from "@/ui/Loading";
import { useLastJoined } from "./last-joined";
import { TakeName } from "./TakeName";
import { type Heard, useJoinedTable } from "./useJoinedTable";
import { useJoinedUrl } from "./useJoinedUrl";
import { type Requests, useRequests } from "./useRequests";

/** A companion's table on a player's phone or a television. Without a `seat` it is a television. */
export interface Joined<T extends GameTypes = GameTypes> extends JoinedTable<T["view"]>, Requests<T["move"]> {
  code: string;
  nameOf(seat: Seat): string;
  heard: Heard | null;
  witnessed: boolean;
  connected: boolean;
  /** This page's name, when it offers to speak. */
  tab: string;
  hostSilent: boolean;
}

interface Props<Id extends CompanionId> {
  module: Id;
  Table(props: { joined: Joined<ModuleTypes[Id]> }): ReactNode;
}

const RETRY_MS = 3000;

/** The page that a companion's code leads to. */
export function JoinedRoute<Id extends CompanionId>(props: Props<Id>): ReactNode {
  const query = useSearchParams();
  const code = (query.get("code") ?? "").slice(0, 300);
  const screen = query.get("as") === "screen";
  // A socket is whoever its cookie named when it opened.
  const entering = useQuery({
    queryKey: ["identity"],
    queryFn: () => enterAsGuest().then(() => true),
    refetchInterval: ({ state }) => !state.data && RETRY_MS,
    staleTime: "static",
    gcTime: 0,
  });
  if (!entering.data) return entering.errorUpdateCount > 0 ? <Unreachable /> : <Loading />;
  return <Watching key={`${code} ${screen}`} {...{ code, screen }} {...props} />;
}

function Unreachable(): ReactNode {
  const t = useTranslations("common");
  return <DeadEnd icon="offline" title={t("offline")} text={t("unreachable")} />;
}

function Watching<Id extends CompanionId>({
  module,
  Table,
  code,
  screen,
}: Props<Id> & { code: string; screen: boolean }): ReactNode {
  const t = useTranslations("joined.missing");
  const { table, ...line } = useJoinedTable(code, screen);
  const requests = useRequests(code, line.connected);
  const [tab] = useState(newId);
  useWakeLock();
  const router = useRouter();
  const joinedUrl = useJoinedUrl();
  const [, remember] = useLastJoined();
  const address = table && joinedUrl(table.module, code, screen);
  const arrive = useEffectEvent((at: string) => {
    remember({ code, address: at, at: Date.now() });
    // The code has gone on to another game.
    if (table?.module !== module) router.replace(at);
  });
  useEffect(() => {
    if (address) arrive(address);
  }, [address]);

  if (table === undefined) return line.connected ? <Loading /> : <Unreachable />;
  if (table === null)
    return (
      <DeadEnd icon="door" title={t("title")} text={t("text")}>
        <LinkButton look="main" href="/join">
          {t("action")}
        </LinkButton>
      </DeadEnd>
    );
  if (table.module !== module) return <Loading />;
  if (!screen && table.seat === null) return <TakeName code={code} table={table} />;
  // A table of this module has this module's view.
  const own = table as JoinedTable<ModuleTypes[Id]["view"]>;
  return (
    <Venue screen={screen} audible={line.heard?.broadcast?.sounds?.tab === tab} portraits={table.portraits}>
      <Table
        joined={{ ...own, ...line, ...requests, code, tab, nameOf: (seat) => table.names[seat] ?? "" }}
      />
    </Venue>
  );
}
