import { itemAt, movesThatStood, range, type Seat } from "@nightkeeper/engine/core";
import type { Role } from "@nightkeeper/engine/last-night";
import { MATCH_SWITCHES } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isReplayOf, type PastMatchProps } from "@/features/history/game-views";
import { PastResult } from "@/features/history/PastResult";
import { ReplayPlayer } from "@/features/history/ReplayPlayer";
import { Cards } from "./Card";
import { CountSum } from "./CountSum";
import { type RingSeat, SeatRing } from "./SeatRing";
import { type PastEvent, useEventText } from "./useEventText";

export function PastMatch({ match, replay, nameOf }: PastMatchProps): ReactNode {
  const t = useTranslations("lastNight");
  const lineOf = useEventText(nameOf);
  const { options, decidedBy } = match;
  const entries = isReplayOf(replay, "last-night/companion", "last-night/digital") ? replay.entries : [];
  const steps = movesThatStood(entries, "undone")
    .map(({ events }): PastEvent[] => events)
    .filter((events) => events.some((event) => lineOf(event) !== null));
  const notes = [
    options.roundLimit === "standard" &&
      !MATCH_SWITCHES.some((name) => options[name]) &&
      t("past.standardRules"),
    options.roundLimit === "none" && `${t("options.lastRound")}: ${t("options.limits.none")}`,
    ...MATCH_SWITCHES.map((name) => options[name] === true && t(`options.${name}`)),
    typeof options.roundLimit === "number" && `${t("options.lastRound")}: ${options.roundLimit}`,
    (decidedBy === "pointCards" || decidedBy === "casesAsCulprit") && t(`decidedBy.${decidedBy}`),
  ];
  return (
    <>
      <PastResult
        match={match}
        nameOf={nameOf}
        notes={notes}
        detailOf={({ details }) => (
          <span className="flex flex-wrap gap-1">
            <Cards
              faces={(details?.pointCards ?? []).map((value) => ({ kind: "points", value }))}
              className="w-8"
            />
          </span>
        )}
      />
      <ReplayPlayer key={steps.length} steps={steps.length}>
        {(step) => {
          const count = itemAt(steps, step).find((event) => event.type === "counted");
          return (
            <>
              <SeatRing
                seats={seatsAfter(steps.slice(0, step + 1).flat(), replay?.seats ?? 0, nameOf)}
                path={count?.path}
              >
                {count && <CountSum count={count} />}
              </SeatRing>
              <p aria-live="polite" className="min-h-20 leading-snug whitespace-pre-line">
                {itemAt(steps, step)
                  .flatMap((event) => lineOf(event) ?? [])
                  .join("\n")}
              </p>
            </>
          );
        }}
      </ReplayPlayer>
    </>
  );
}

function seatsAfter(events: PastEvent[], seats: number, nameOf: (seat: Seat) => string): RingSeat[] {
  const thisCase = events.slice(
    Math.max(
      0,
      events.findLastIndex(({ type }) => type === "caseOpened"),
    ),
  );
  const roleOf = (seat: Seat): Role | undefined => {
    for (const event of thisCase) {
      if (event.type === "caseOpened" && event.police === seat) return "police";
      if (
        (event.type === "roleDealt" && event.seat === seat && event.role === "culprit") ||
        (event.type === "caseClosed" && event.culprit === seat)
      )
        return "culprit";
    }
  };
  return (events.findLast((event) => event.type === "reseated")?.seated ?? range(seats)).map((seat) => ({
    seat,
    name: nameOf(seat),
    role: roleOf(seat),
    eliminated: thisCase.some((event) => event.type === "eliminated" && event.seat === seat),
    pointCards: events.filter((event) => event.type === "awarded" && event.seat === seat).length,
  }));
}
