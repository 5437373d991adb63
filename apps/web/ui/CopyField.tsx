"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./Button";

export function CopyField({ label, text }: { label: string; text: string }): ReactNode {
  const t = useTranslations("common");
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean }>();

  const copy = async (): Promise<void> => {
    field.current?.select();
    // Plain HTTP has no clipboard API, but the old command still works there.
    const copied = navigator.clipboard
      ? await navigator.clipboard.writeText(text).then(
          () => true,
          () => document.execCommand("copy"),
        )
      : document.execCommand("copy");
    setOutcome({ text, copied });
  };
  const copied = outcome?.text === text ? outcome.copied : undefined;
  return (
    <div>
      <div className="flex gap-2">
        <input ref={field} readOnly aria-label={label} value={text} className="field text-sm" />
        <Button icon={copied ? "check" : "copy"} onClick={copy} className="shrink-0">
          {t(copied ? "copied" : "copy")}
        </Button>
      </div>
      {copied === false && (
        <p role="status" className="mt-1 text-sm text-muted">
          {t("copyByHand")}
        </p>
      )}
    </div>
  );
}
