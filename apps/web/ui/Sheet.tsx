"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, type SyntheticEvent, useEffect, useId, useRef } from "react";
import { IconButton } from "./Button";

interface Props {
  title: string;
  /** Whom it is about. */
  subject?: string;
  onClose(): void;
  /** For Escape and a tap on the backdrop, which may be slips. Without it they are `onClose`. */
  onDismiss?(): void;
  /** Stays in reach of the thumb while the rest scrolls. */
  footer?: ReactNode;
  /** Goes under the title. A phone's sheet grows upwards, so it moves nothing from under a finger. */
  notice?: ReactNode;
  large?: boolean;
  children: ReactNode;
}

const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";

const isBackdrop = (event: SyntheticEvent): boolean => event.target === event.currentTarget;

/**
 * A modal that is open for as long as it is rendered. The native dialog traps and restores focus.
 * While it holds typed text, a stray tap or Escape points at its close button instead of closing it.
 */
export function Sheet({
  title,
  subject,
  onClose,
  onDismiss = onClose,
  footer,
  notice,
  large,
  children,
}: Props): ReactNode {
  const t = useTranslations("common");
  const dialog = useRef<HTMLDialogElement>(null);
  const closeButton = useRef<HTMLButtonElement>(null);
  const typedInto = useRef(new Set<EventTarget>());
  // A drag between the sheet and its backdrop ends in a click on the backdrop too.
  const pressOnBackdrop = useRef(false);
  const heading = useId();
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  const holdsOn = (): boolean => {
    const fields = [...(dialog.current?.querySelectorAll<HTMLInputElement>(TEXT_FIELDS) ?? [])];
    const typed = fields.some((field) => typedInto.current.has(field) && field.value.trim() !== "");
    if (typed)
      closeButton.current?.animate({ boxShadow: ["0 0 0 3px currentColor", "0 0 0 3px transparent"] }, 900);
    return typed;
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape is its key
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onInput={({ target }) => typedInto.current.add(target)}
      onCancel={(event) => event.target === event.currentTarget && holdsOn() && event.preventDefault()}
      onClose={(event) => event.target === event.currentTarget && onDismiss()}
      onPointerDown={(event) => {
        pressOnBackdrop.current = isBackdrop(event);
      }}
      onPointerUp={(event) => {
        pressOnBackdrop.current &&= isBackdrop(event);
      }}
      // The second half of a double tap on the opener lands on the backdrop.
      onClick={(event) =>
        isBackdrop(event) && pressOnBackdrop.current && event.detail < 2 && !holdsOn() && onDismiss()
      }
      className={`panel mx-auto mt-auto max-h-[94dvh] w-full animate-rise flex-col overflow-hidden text-left font-sans text-base font-normal text-parchment backdrop:bg-black/70 open:flex max-sm:max-w-none max-sm:rounded-b-none sm:my-auto ${large ? "max-w-[min(52rem,96vw)]" : "max-w-lg"}`}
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
        <IconButton ref={closeButton} icon="close" label={t("close")} onClick={onClose} />
      </header>
      {notice && <div className="flex flex-col gap-2 px-4 pb-2 empty:hidden">{notice}</div>}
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
