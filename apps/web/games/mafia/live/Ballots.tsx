import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SeatMark } from "@/ui/SeatMark";
import type { LiveMatch } from "./live-match";

/** Who voted which way, in the day's latest vote. */
export function Ballots({ live: { game, nameOf } }: { live: LiveMatch }): ReactNode {
  const t = useTranslations("mafiaLive");
  const { ballots = [], answers = [] } = game.view.days.at(-1) ?? {};
  const votes =
    answers.length > 0
      ? answers.map(({ seat, execute }) => ({
          seat,
          choice: execute === null ? null : t(execute ? "answers.execute" : "answers.spare"),
        }))
      : ballots.map(({ seat, suspect }) => ({ seat, choice: suspect === null ? null : nameOf(suspect) }));
  const votersFor = (choice: string | null): Seat[] =>
    votes.flatMap((vote) => (vote.choice === choice ? vote.seat : []));
  const choices = [...new Set(votes.map(({ choice }) => choice))].sort(
    (a, b) => Number(a === null) - Number(b === null) || votersFor(b).length - votersFor(a).length,
  );
  return (
    <ul aria-label={t("ballots")} className="panel flex flex-col divide-y divide-line/60 px-3">
      {choices.map((choice) => (
        <li key={choice} className="py-1.5 leading-tight">
          <b className="flex justify-between gap-3">
            <span className="min-w-0">{choice ?? t("abstained")}</span>
            <span className="text-candle tabular-nums">{votersFor(choice).length}</span>
          </b>
          <span className="mt-1 flex flex-wrap gap-x-3 gap-y-1 text-sm text-muted">
            {votersFor(choice).map((seat) => (
              <span key={seat} className="flex items-center gap-1">
                <SeatMark seat={seat} className="size-5" />
                {nameOf(seat)}
              </span>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
