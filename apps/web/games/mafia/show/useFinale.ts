import type { Seat } from "@nightkeeper/engine/core";
import { honoursOf, type Story, seatsWith, type TownView } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Award } from "@/features/results/Honours";
import { type Beat, useStaging } from "@/features/stage/useStaging";
import { useHeadline } from "./useHeadline";
import { newsBeats, type Telling, tellingOf } from "./useNews";

export interface Finale extends Telling {
  /** The last news, then the mafia one by one, and then everything. */
  part: "news" | "unmasking" | "done";
  staged: boolean;
  mafia: Seat[];
  unmasked: Seat[];
  headline: string;
  why: string;
  awards: Award[];
  hurry(): void;
}

export function useFinale(view: TownView, story: Story, witnessed: boolean): Finale {
  const t = useTranslations("mafia.end");
  const { winner, by } = story;
  const [staged] = useState(witnessed && winner !== null);
  const mafia = seatsWith(story, "mafia");
  const news = newsBeats(view);
  const beats: Beat[] = [
    ...news,
    { afterMs: news.length > 0 ? 4000 : 0, sound: "suspense" },
    ...mafia.map((): Beat => ({ afterMs: 1600, sound: "turn" })),
    { afterMs: 1600, sound: winner === "mafia" ? "menace" : "fanfare" },
  ];
  const { reached, done, hurry } = useStaging(beats, staged);
  const part = done ? "done" : reached > news.length || news.length === 0 ? "unmasking" : "news";
  const headlines = {
    news: useHeadline(view, true),
    unmasking: t("unmasking"),
    done: t(`wins.${winner ?? "nobody"}`),
  };
  return {
    ...{ ...tellingOf(view, reached >= news.length), part, staged, mafia, hurry },
    unmasked: mafia.slice(0, Math.max(0, reached - news.length - 1)),
    headline: headlines[part],
    why: done ? t(`why.${by === "quietDays" ? by : (winner ?? "stopped")}`) : "",
    awards: (winner ? honoursOf(story) : []).map(({ kind, seats, count }) => ({
      seats,
      title: t(`awards.${kind}`),
      fact: t(`facts.${kind}`, { count }),
    })),
  };
}
