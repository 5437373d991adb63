import type { Seat } from "@nightkeeper/engine/core";
import type { CompanionMove } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { signed } from "@/i18n/numbers";

/** A move in one line of words, with every player and public value in it. */
export function useMoveText(): (move: CompanionMove, nameOf: (seat: Seat) => string) => string {
  const t = useTranslations("lastNightCompanion.moves");
  const game = useTranslations("lastNight");
  return (move, nameOf) => {
    switch (move.type) {
      case "namePolice":
      case "peek":
      case "notePoint":
        return t(move.type, { name: nameOf(move.seat) });
      case "count":
        return t("count", { killCards: move.killCards, field: game(`fields.${move.field}`) });
      case "accuse":
        return t("accuse", { name: nameOf(move.suspect), evidence: move.evidence });
      case "showRole":
        return t("showRole", { role: game(`status.${move.role}`) });
      case "tellTruth":
        return t("tellTruth", { name: nameOf(move.culprit), evidence: move.missingEvidence });
      case "give":
        return move.to === null ? t("giveNothing") : t("give", { name: nameOf(move.to) });
      case "reseat":
        return t("reseat", { names: move.seated.map(nameOf).join(", ") });
      case "enterPoints": {
        const held = move.pointCards.flatMap((cards, seat) =>
          cards.length > 0 ? `${nameOf(seat)} ${cards.map(signed).join(" ")}` : [],
        );
        return held.length > 0 ? t("enterPoints", { points: held.join(", ") }) : t("revealPoints");
      }
      default:
        return t(move.type);
    }
  };
}
