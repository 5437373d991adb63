"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { IconButton } from "./Button";

interface Props {
  title: string;
  /** Whom it is about. */
  subject?: string;
  onClose(): void;
  /** Stays in reach of the thumb while the rest scrolls. */
  footer?: ReactNode;
  large?: boolean;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. The native dialog traps and restores focus. */
export function Sheet({ title, subject, onClose, footer, large, children }: Props): ReactNode {
  const t = useTranslations("common");
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape is its key
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={(event) => event.target === event.currentTarget && onClose()}
      // The second half of a double tap on the opener lands on the backdrop.
      onClick={(event) => event.target === event.currentTarget && event.detail < 2 && onClose()}
      className={`panel mx-auto mt-auto max-h-[94dvh] w-full animate-rise flex-col overflow-hidden text-left font-sans text-base font-normal text-parchment backdrop:bg-black/70 open:flex max-sm:max-w-none max-sm:rounded-b-none sm:my-auto ${large ? "max-w-[min(52rem,96vw)] wide:has-data-spread:max-w-[min(78rem,98vw)]" : "max-w-lg"}`}
    >
      <header className="flex items-center justify-between gap-2 py-2 pr-2 pl-4">
        <h2 id={heading} className="text-2xl">
          {title}
          {subject && (
            <span className="ml-2 inline-block font-sans text-base font-semibold text-candle">
              {" "}
              {subject}
            </span>
          )}
        </h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </header>
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        className="flex flex-col gap-4 overflow-y-auto overscroll-contain px-4 pt-1 pb-4 -outline-offset-2 *:shrink-0"
      >
        {children}
      </div>
      {footer && <footer className="flex flex-col gap-2 border-t border-line/70 p-3">{footer}</footer>}
    </dialog>
  );
}
