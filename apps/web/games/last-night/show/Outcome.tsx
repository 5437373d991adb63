import type { Seat } from "@nightkeeper/engine/core";
import type { Count } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClaimText } from "../useClaimText";
import { Chips } from "./Chips";

/** How the count came about. */
export function useCountText(): (count: Count) => string {
  const t = useTranslations("lastNight");
  return ({ killCards, field, path }) =>
    t(field === "void" ? "count.void" : "count.made", {
      kills: t("killCards", { count: killCards }),
      field: t(`fields.${field}`),
      count: path.length,
    });
}

interface Props {
  count: Count;
  /** A table with real cards is told only how many are kill cards. */
  pile?: number[] | null;
  marking: "nobody" | "eliminated" | "police" | "marked";
  nameOf(seat: Seat): string;
}

/** What a round's count did, and why. */
export function Outcome({ count, pile, marking, nameOf }: Props): ReactNode {
  const t = useTranslations("lastNight");
  const countText = useCountText();
  const { cardsText } = useClaimText(nameOf);
  return (
    <p
      data-outcome
      className="flex items-center gap-x-[0.7em] gap-y-1 text-left leading-tight max-sm:flex-wrap"
    >
      {pile && (
        <>
          <Chips cards={pile} className="shrink-0 text-[1.15em]" />
          <span className="sr-only">{t("count.pile", { cards: cardsText(pile) })}</span>
        </>
      )}
      <span>
        <b className={`block ${marking === "eliminated" ? "text-ember" : ""}`}>
          {t(`marking.${marking}`, { name: count.marked === null ? "" : nameOf(count.marked) })}
        </b>
        <span className="text-muted">{countText(count)}</span>
      </span>
    </p>
  );
}
