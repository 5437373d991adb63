import type { Seat } from "@nightkeeper/engine/core";
import type { Day } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Disclosure } from "@/ui/Disclosure";
import { SeatMark } from "@/ui/SeatMark";
import type { NameOf } from "../names";

/** Who voted which way on a day: in the verdict, and for the suspect. */
export function Ballots({ day: { ballots, answers }, nameOf }: { day: Day; nameOf: NameOf }): ReactNode {
  const t = useTranslations("mafiaLive.answers");
  const verdicts = answers.map(({ seat, execute }) => ({
    seat,
    choice: execute === null ? null : t(execute ? "execute" : "spare"),
  }));
  const suspects = ballots.map(({ seat, suspect }) => ({
    seat,
    choice: suspect === null ? null : nameOf(suspect),
  }));
  return (
    <>
      <Tally votes={verdicts} nameOf={nameOf} />
      <Tally votes={suspects} nameOf={nameOf} />
    </>
  );
}

/** The record of the days before this one, the latest first. */
export function EarlierBallots({ days, nameOf }: { days: Day[]; nameOf: NameOf }): ReactNode {
  const t = useTranslations();
  if (days.length < 2) return null;
  return (
    <Disclosure icon="history" title={t("mafiaLive.earlier")}>
      {[...days.slice(0, -1).entries()].toReversed().map(([index, day]) => (
        <div key={index} className="flex flex-col gap-2">
          <h2 className="text-xl">{t("mafia.day", { round: index + 1 })}</h2>
          <Ballots day={day} nameOf={nameOf} />
        </div>
      ))}
    </Disclosure>
  );
}

function Tally({
  votes,
  nameOf,
}: {
  votes: { seat: Seat; choice: string | null }[];
  nameOf: NameOf;
}): ReactNode {
  const t = useTranslations("mafiaLive");
  if (votes.length === 0) return null;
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
