"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "./Button";
import { Sheet } from "./Sheet";
import { guardAgainstDoubleTap } from "./tap-guard";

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
  // Once confirmed it is on its way, and a Cancel would be a false promise.
  const [confirmed, setConfirmed] = useState(false);
  const confirm = (): void => {
    setConfirmed(true);
    void onConfirm().then(onClose);
  };
  const footer = (
    <div className="grid grid-cols-[auto_1fr] gap-2">
      <Button onClick={onClose}>{t(confirmed ? "close" : "cancel")}</Button>
      <Button look="main" disabled={confirmed} onClick={confirm}>
        {confirmed ? t("confirmed") : action}
      </Button>
    </div>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      {children}
    </Sheet>
  );
}
