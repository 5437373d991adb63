import type { OwnTable } from "@nightkeeper/api";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { AnyGame } from "./AnyGame";
import { BackToNarrated } from "./BackToNarrated";
import { BackToTable } from "./BackToTable";
import { GameTile, type Tile } from "./GameTile";
import { KeepCount, MatchList } from "./MatchList";
import { Overview } from "./Overview";
import { PhonesButton } from "./PhonesButton";
import { ScriptsTile } from "./ScriptsTile";

export function Home({ tables, tiles }: { tables: OwnTable[]; tiles: Tile[] }): ReactNode {
  const t = useTranslations("home");
  return (
    <Page actions={<PhonesButton />}>
      <div className="flex flex-col items-center justify-between gap-3 md:flex-row md:py-3">
        <h1 className="text-center text-3xl sm:text-5xl">{t("headline")}</h1>
        <nav className="grid w-full shrink-0 grid-cols-[1fr_auto_auto] gap-2 md:w-auto">
          <LinkButton href="/join" icon="door" className="min-h-12! border-candle! px-2! sm:px-4! sm:text-lg">
            {t("join")}
          </LinkButton>
          {(["history", "account"] as const).map((page) => (
            <LinkButton
              key={page}
              href={`/${page}`}
              icon={page}
              className="min-w-15 flex-col gap-0! px-2! py-0! text-xs *:text-base"
            >
              {t(page)}
            </LinkButton>
          ))}
        </nav>
      </div>
      <KeepCount atFirst={tables} />
      <BackToTable />
      <BackToNarrated />
      <MatchList atFirst={tables} finished={false} />
      <Overview />
      <div className="grid gap-4 md:grid-cols-2">
        {tiles.map((tile) => (
          <GameTile key={tile.game} {...tile} />
        ))}
        <ScriptsTile />
        <AnyGame />
      </div>
      <MatchList atFirst={tables} finished />
      <footer className="mt-auto pt-4 text-center text-xs text-muted">
        {t.rich("credits", {
          link: (text) => (
            <Link href="/credits" prefetch={false} className="link inline-flex min-h-11 items-center">
              {text}
            </Link>
          ),
        })}
      </footer>
    </Page>
  );
}
