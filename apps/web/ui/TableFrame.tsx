"use client";

import { useTranslations } from "next-intl";
import type { MouseEvent, ReactNode } from "react";
import { useSafeToReload } from "@/device/useSafeToReload";
import { LinkButton } from "./Button";

interface Props {
  /** Where the match stands: its case and round, or its day. */
  status: ReactNode;
  actions: ReactNode;
  /** Fills a shared screen, and does not scroll. */
  stage?: boolean;
  children: ReactNode;
}

/** A clicked button would otherwise keep the focus, and take the space bar from the main one. */
function releaseFocus({ detail, target }: MouseEvent): void {
  if (detail > 0 && target instanceof Element && !target.closest("dialog")) target.closest("button")?.blur();
}

/** The frame of a running match. */
export function TableFrame({ status, actions, stage, children }: Props): ReactNode {
  const t = useTranslations("common");
  // A match is stored move by move.
  useSafeToReload(true);
  return (
    <div
      data-table
      onClickCapture={releaseFocus}
      data-stage={stage || undefined}
      className={`mx-auto flex max-w-[80rem] flex-col px-3 wide:px-6 ${stage ? "fixed inset-0 my-auto h-[45rem] text-show select-none" : "min-h-dvh"}`}
    >
      <header className="flex items-center py-1">
        <LinkButton
          href="/"
          look="quiet"
          icon="home"
          aria-label={t("home")}
          className="-ml-2 shrink-0 text-lg"
        />
        <div className="min-w-0 grow px-1 leading-tight font-semibold text-balance wide:text-xl">
          {status}
        </div>
        <div className="-mr-2 flex shrink-0 items-center">{actions}</div>
      </header>
      {children}
    </div>
  );
}
