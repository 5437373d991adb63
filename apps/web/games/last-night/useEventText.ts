import type { Seat } from "@nightkeeper/engine/core";
import type { CompanionEvent, DigitalEvent } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { signed } from "@/i18n/numbers";
import { useClaimText } from "./useClaimText";

export type PastEvent = CompanionEvent | DigitalEvent;

/** Null for an event that the ring or a later line shows anyway. */
export function useEventText(nameOf: (seat: Seat) => string): (event: PastEvent) => string | null {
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
