import { ascending, countOf, type Seat } from "@nightkeeper/engine/core";
import { type Claim, KILL } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
/** Claims are data, so that each reader gets them in their own language. */
export function useClaimText(nameOf: (seat: Seat) => string): {
  cardsText(cards: number[]): string;
  claimText(claim: Claim): string;
} {
  const t = useTranslations("lastNight");

  const cardsText = (cards: number[]): string => {
    const kills = countOf(cards, KILL);
    const evidence = [...new Set(ascending(cards))]
      .filter((card) => card !== KILL)
      .map((card, index) => t(index === 0 ? "claims.firstEvidence" : "claims.evidence", { card }));
    const parts = [...evidence, ...(kills > 0 ? [t("claims.kills", { count: kills })] : [])];
    return parts.length > 1
      ? t("claims.list", { first: parts.slice(0, -1).join(", "), last: parts.at(-1) ?? "" })
      : parts.join();
  };
  const claimText = (claim: Claim): string =>
    claim.kind === "suspect"
      ? t("claims.suspect", { name: nameOf(claim.seat) })
      : t(`claims.${claim.kind}`, { cards: cardsText(claim.kind === "saw" ? claim.cards : [claim.card]) });
  return { cardsText, claimText };
}
