import type { Seat } from "@nightkeeper/engine/core";
import { newsOf, type TownView } from "@nightkeeper/engine/mafia";
import { type Beat, useStaging } from "@/features/stage/useStaging";

/** Whoever this step's news is the death of. */
export function newlyDead(view: TownView): Seat | null {
  const { victim = null, accused = null, verdict } = view.days.at(-1) ?? {};
  const news = newsOf(view);
  return news === "morning" ? victim : news === "verdict" && verdict?.executed ? accused : null;
}

/** A pause as long as the narrator's first line, and then the news. The pause is the same whatever that is. */
export function newsBeats(view: TownView): Beat[] {
  const news = newsOf(view);
  if (!news) return [];
  const sound = newlyDead(view) !== null ? "toll" : news === "count" ? "turn" : "arrive";
  return news === "morning"
    ? [{ afterMs: 3000, sound }]
    : [
        { afterMs: 400, sound: "suspense" },
        { afterMs: 1500, sound },
      ];
}

export interface Telling {
  told: boolean;
  /** As far as the room knows yet. */
  living: Seat[];
}

export function tellingOf(view: TownView, told: boolean): Telling {
  const dead = told ? null : newlyDead(view);
  return { told, living: dead === null ? view.living : [...view.living, dead] };
}

export const useNews = (view: TownView, staged: boolean): Telling =>
  tellingOf(view, useStaging(newsBeats(view), staged, view.moment).done);
