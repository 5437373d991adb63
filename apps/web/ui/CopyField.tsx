"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./Button";

interface Props {
  label: string;
  text: string;
  /** For a text that is already on show. */
  buttonOnly?: boolean;
}

export function CopyField({ label, text, buttonOnly }: Props): ReactNode {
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
        <input
          ref={field}
          readOnly
          aria-label={label}
          value={text}
          tabIndex={buttonOnly ? -1 : 0}
          className={buttonOnly ? "sr-only" : "field text-sm"}
        />
        <Button icon={copied ? "check" : "copy"} onClick={copy} className={buttonOnly ? "grow" : "shrink-0"}>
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
