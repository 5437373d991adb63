import { setTimeout as sleep } from "node:timers/promises";
import type { OwnTable } from "@nightkeeper/api";
import { headers } from "next/headers";
import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
import type { Tile } from "@/features/home/GameTile";
import { Home } from "@/features/home/Home";
import { OFFLINE_COPY } from "@/features/offline/pages";
import { GAMES } from "@/games";
import type { GameMessages } from "@/games/manifest";
import type { Locale } from "@/i18n/locales";
import { Translations } from "@/i18n/Translations";
import { getRuntime } from "@/server/runtime";
import { userOf } from "@/server/session";

/** The page must open while the database is down too. It asks for the tables again by itself. */
const PATIENCE_MS = 500;

/** Sent with the page, or the list would arrive later and push the buttons from under a finger. */
async function ownTables(request: Headers): Promise<OwnTable[]> {
  if (request.has(OFFLINE_COPY)) return [];
  const runtime = getRuntime();
  const userId = await userOf(runtime, request.get("cookie"));
  return userId ? runtime.services.tables.of(userId) : [];
}

const tilesIn = (locale: Locale): Tile[] =>
  GAMES.map(({ id, tile, messages }) => {
    const about: GameMessages["about"] = messages[locale].about;
    const links = Object.entries(tile.links).map(([name, page]) => ({
      page,
      label: about.links[name] ?? name,
    }));
    const withCards = tile.withCards && { ...tile.withCards, label: about.withCards ?? about.name };
    return { game: id, withCards, links };
  });

export default async function HomePage(): Promise<ReactNode> {
  const request = await headers();
  const tables = await Promise.race([ownTables(request).catch(() => []), sleep(PATIENCE_MS, [])]);
  return (
    <Translations of={["home"]}>
      <Home tables={tables} tiles={tilesIn(await getLocale())} />
    </Translations>
  );
}
