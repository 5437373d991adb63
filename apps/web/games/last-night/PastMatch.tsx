import { itemAt, range, type Seat } from "@nightkeeper/engine/core";
import type { CompanionEvent, DigitalEvent, Role } from "@nightkeeper/engine/last-night";
import { MATCH_SWITCHES } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isReplayOf, type PastMatchProps } from "@/features/history/game-views";
import { PastResult } from "@/features/history/PastResult";
import { movesThatStood, ReplayPlayer } from "@/features/history/ReplayPlayer";
import { signed } from "@/i18n/numbers";
import { Cards } from "./Card";
import { CountSum } from "./CountSum";
import { type RingSeat, SeatRing } from "./SeatRing";
import { useClaimText } from "./useClaimText";

type PastEvent = CompanionEvent | DigitalEvent;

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

/** Null for an event that the ring or a later line shows anyway. */
function useEventText(nameOf: (seat: Seat) => string): (event: PastEvent) => string | null {
  const t = useTranslations("lastNight");
  const { cardsText, claimText } = useClaimText(nameOf);
  return (event) => {
    const name = "seat" in event ? nameOf(event.seat) : "";
    switch (event.type) {
      case "caseOpened":
        return t("past.caseOpened", { name: nameOf(event.police) });
      case "evidenceSeen":
        return t("past.missing", { evidence: event.missing });
      case "roundBegan":
        return t("past.round", { round: event.round });
      case "dealt":
      case "discarded":
      case "drew":
        return event.cards.length === 0
          ? null
          : t(`past.${event.type}`, { name, cards: cardsText(event.cards) });
      case "placed":
        return t("past.placed", { name, cards: cardsText([event.card]) });
      case "claimed":
        return `${name}: “${claimText(event.claim)}”`;
      case "counted":
        return t(event.marked === null ? "marking.nobody" : "marking.marked", {
          name: event.marked === null ? "" : nameOf(event.marked),
        });
      case "accused":
        return t("past.accused", { name: nameOf(event.suspect), evidence: event.evidence });
      case "eliminated":
        return t("marking.eliminated", { name });
      case "caseClosed":
        return t(`verdicts.${event.verdict}`);
      case "awarded":
        return t("past.awarded", { name });
      case "pointsSeen":
        return t("past.worth", { points: signed(event.value) });
      default:
        return null;
    }
  };
}
