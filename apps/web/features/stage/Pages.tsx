import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "@/ui/Button";
import { useKeys } from "@/ui/useKeys";
import { useHurry } from "./useHurry";
import { useVenue } from "./venue";

const PAGE_MS = 7000;
/** The first page has just been staged, and the rest must come before the table moves on. */
const FIRST_PAGE_MS = 3000;

export interface Pages {
  /** From 0. It equals `count` once the last page has had its time, where something follows. */
  page: number;
  count: number;
  turnTo(page: number): void;
}

/**
 * Pages that turn by themselves while `turning`. Nobody is near a television, so it goes round and round, unless
 * something follows. A phone stops for good once its owner turns a page.
 */
export function usePages(count: number, turning: boolean, somethingFollows = false): Pages {
  const { onStage } = useVenue();
  const [{ page, byHand, turned }, setPlace] = useState({ page: 0, byHand: false, turned: false });
  const next =
    page + 1 < count || (somethingFollows && page < count)
      ? page + 1
      : onStage && page > 0 && page < count
        ? 0
        : null;
  const waits = !turning || next === null || (byHand && !onStage);
  useEffect(() => {
    if (waits) return;
    const timer = setTimeout(setPlace, turned ? PAGE_MS : FIRST_PAGE_MS, {
      page: next,
      byHand: false,
      turned: true,
    });
    return () => clearTimeout(timer);
  }, [waits, next, turned]);
  const turnTo = (to: number): void => setPlace({ page: to, byHand: true, turned: true });
  useHurry(onStage && turning && next !== null ? () => turnTo(next) : undefined);
  useKeys({ ArrowLeft: page > 0 && page < count ? () => turnTo(page - 1) : undefined });
  return { page, count, turnTo };
}

/** A page's title, between the buttons that turn it. */
export function PageTurner({
  pages: { page, count, turnTo },
  title,
}: {
  pages: Pages;
  title: string;
}): ReactNode {
  const t = useTranslations("stage");
  return (
    <div className="flex items-center justify-center gap-2">
      <IconButton icon="back" label={t("previous")} onClick={() => turnTo((page + count - 1) % count)} />
      <h2 className="min-w-48 text-center text-[1.25em] text-candle">
        {title}{" "}
        <span className="ml-1 font-sans text-[0.8em] text-muted">
          {page + 1}/{count}
        </span>
      </h2>
      <IconButton icon="next" label={t("next")} onClick={() => turnTo((page + 1) % count)} />
    </div>
  );
}
