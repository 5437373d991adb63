import { createContext, type ReactNode, useContext } from "react";
import { LinkButton } from "@/ui/Button";
import type { FrameProps } from "../live/useLiveTable";

export interface Parts {
  back: { href: string; label: string };
  actions?: ReactNode;
  above?: ReactNode;
  /** It stays in view under the board. */
  below?: ReactNode;
}

/** The frame is drawn from inside a game's screen, and gets its page's parts from here. */
export const FrameParts = createContext<Parts>({ back: { href: "/", label: "" } });

/** The frame of a match that runs in this page. */
export function LocalFrame({ status, actions, children }: FrameProps): ReactNode {
  const parts = useContext(FrameParts);
  return (
    <div data-table className="mx-auto flex h-dvh max-w-[80rem] flex-col">
      <header className="flex items-center px-1 py-1 wide:px-4">
        <LinkButton
          href={parts.back.href}
          look="quiet"
          icon="back"
          aria-label={parts.back.label}
          className="shrink-0 text-lg"
        />
        <div className="min-w-0 grow px-1 leading-tight font-semibold wide:text-xl">{status}</div>
        {actions}
        {parts.actions}
      </header>
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        className="relative flex min-h-0 grow flex-col gap-2 overflow-x-hidden overflow-y-auto px-3 wide:px-6"
      >
        {parts.above}
        <div className="flex shrink-0 grow flex-col">{children}</div>
      </div>
      {parts.below}
    </div>
  );
}
