import type { GameId } from "@nightkeeper/engine/registry";
import { useMessages, useTranslations } from "next-intl";
import { withTrueMinus } from "@/i18n/numbers";
import type { IconName } from "@/ui/icon-set";
import { useCatalogue } from "./useCatalogue";
import { useScoreText } from "./useScoreText";

/** One of our games, or one from a host's catalogue, which comes with its name. */
export interface AnyGame {
  game: string;
  about?: { name: string } | undefined;
}

export interface GameText {
  /** Null for a game that is not one of ours. */
  ours(game: string): GameId | null;
  titleOf(game: AnyGame): string;
  iconOf(game: string): IconName;
  /** A game's own word for how a match was played, if it has one. */
  wayOf(match: { game: string; way: string }): string | undefined;
  /** Our own games keep a side or a role as a code, and any other as it was typed. */
  roleOf(game: string, role: string): string;
  /** Empty for no score. */
  scoreOf(game: string, score: number | null): string;
}

export function useGameText(): GameText {
  const t = useTranslations("games");
  const { ids, games } = useCatalogue();
  const about: Record<GameId, { name: string; companionWay?: string; roles?: Record<string, string> }> =
    useMessages().games;
  const scoreText = useScoreText();
  const ours = (game: string): GameId | null => ids.find((id) => id === game) ?? null;
  return {
    ours,
    titleOf({ game, about }) {
      const id = ours(game);
      return id ? t(`${id}.name`) : (about?.name ?? "");
    },
    iconOf(game) {
      const id = ours(game);
      return id ? games[id].icon : "meeple";
    },
    wayOf({ game, way }) {
      const id = ours(game);
      return id && way === "companion" ? about[id].companionWay : undefined;
    },
    roleOf(game, role) {
      const id = ours(game);
      return Object.entries((id && about[id].roles) ?? {}).find(([code]) => code === role)?.[1] ?? role;
    },
    scoreOf(game, score) {
      const id = ours(game);
      return score === null ? "" : id ? scoreText(id, score) : withTrueMinus(score);
    },
  };
}
