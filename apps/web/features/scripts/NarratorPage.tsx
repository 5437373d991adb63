"use client";

import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useHydrated } from "@/device/useHydrated";
import { useQueryParam } from "@/device/useQueryParam";
import { LinkButton } from "@/ui/Button";
import { DeadEnd } from "@/ui/DeadEnd";
import { Loading } from "@/ui/Loading";
import { useUnsentPlays } from "../plays/unsent";
import { Library } from "./library/Library";
import { SharedScript } from "./library/SharedScript";
import { useGame } from "./play/kept-game";
import { RunningGame } from "./play/RunningGame";
import { Setup } from "./play/Setup";
import { useScreenLink } from "./screen/screen-link";
import { useScriptSync, useScripts } from "./useScripts";

const Editor = dynamic(() => import("./editor/Editor").then((loaded) => loaded.Editor), { loading: Loading });

/** The list of scripts, one's set-up, its editor, or the game that is running. */
export function NarratorPage(): ReactNode {
  const t = useTranslations("scripts.missing");
  const [chosen, edited, shared, playing] = [
    useQueryParam("script"),
    useQueryParam("edit"),
    useQueryParam("shared"),
    useQueryParam("game"),
  ];
  const hydrated = useHydrated();
  const [entries, asked] = [useScripts(), useScriptSync()];
  const [game, setGame] = useGame();
  useScreenLink();
  useUnsentPlays();

  if (!hydrated) return <Loading />;
  if (shared) return <SharedScript shareKey={shared} />;
  if (game?.id === playing) return <RunningGame key={game.id} game={game} onChange={setGame} />;
  const id = edited ?? chosen;
  if (!id) return <Library />;
  const entry = entries.find((each) => each.id === id);
  if (entry)
    return edited && entry.own ? <Editor key={id} entry={entry} /> : <Setup key={id} entry={entry} />;
  if (!asked) return <Loading />;
  return (
    <DeadEnd icon="list" title={t("title")} text={t("text")}>
      <LinkButton look="main" href="/narrator">
        {t("action")}
      </LinkButton>
    </DeadEnd>
  );
}
