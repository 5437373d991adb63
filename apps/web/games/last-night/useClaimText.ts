import { ascending, countOf, type Seat } from "@nightkeeper/engine/core";
import { type Claim, KILL } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
/** Claims are data, so that each reader gets them in their own language. */
export function useClaimText(nameOf: (seat: Seat) => string): {
  cardsText(cards: number[]): string;
  claimText(claim: Claim): string;
} {
  const t = useTranslations("lastNight");

  /** In Korean the last noun of a sentence's object takes a particle. */
  const cardsText = (cards: number[], asObject = false): string => {
    const count = countOf(cards, KILL);
    const kinds = [...new Set(ascending(cards))]
      .filter((card) => card !== KILL)
      .concat(count > 0 ? KILL : []);
    const parts = kinds.map((card, index) => {
      const noun = card === KILL ? "kills" : index === 0 ? "firstEvidence" : "evidence";
      return t(asObject && index === kinds.length - 1 ? `claims.object.${noun}` : `claims.${noun}`, {
        card,
        count,
      });
    });
    return parts.length > 1
      ? t("claims.list", { first: parts.slice(0, -1).join(", "), last: parts.at(-1) ?? "" })
      : parts.join();
  };
  const claimText = (claim: Claim): string =>
    claim.kind === "suspect"
      ? t("claims.suspect", { name: nameOf(claim.seat) })
      : t(`claims.${claim.kind}`, {
          cards: cardsText(claim.kind === "saw" ? claim.cards : [claim.card], true),
        });
  return { cardsText, claimText };
}
