"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { guardAgainstDoubleTap } from "@/lib/tap-guard";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

interface Props {
  title: string;
  action: string;
  /** The sheet closes once this has an answer, whichever it is. */
  onConfirm(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Asks before a step that touches other people, or that cannot be taken back. */
export function ConfirmSheet({ title, action, onConfirm, onClose, children }: Props): ReactNode {
  const t = useTranslations("common");
  // A double tap on the opener must not be its own confirmation.
  useEffect(guardAgainstDoubleTap, []);
  const footer = (
    <div className="grid grid-cols-[auto_1fr] gap-2">
      <Button onClick={onClose}>{t("cancel")}</Button>
      <Button look="main" onClick={() => onConfirm().then(onClose)}>
        {action}
      </Button>
    </div>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      {children}
    </Sheet>
  );
}
