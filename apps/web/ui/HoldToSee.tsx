"use client";

import { type ReactNode, useState } from "react";
import { Icon } from "./Icon";

interface Props {
  label: string;
  /** What lies there while nothing is held. */
  cover: ReactNode;
  className?: string;
  /** The secret has been seen, and put away again. */
  onSeen?(): void;
  children: ReactNode;
}

/** A secret that is on the screen only while a finger, or the space bar, is down. */
export function HoldToSee({ label, cover, className = "", onSeen, children }: Props): ReactNode {
  const [held, setHeld] = useState(false);
  const release = (): void => {
    if (held) onSeen?.();
    setHeld(false);
  };
  return (
    <button
      type="button"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setHeld(true);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onKeyDown={({ key }) => (key === " " || key === "Enter") && setHeld(true)}
      onKeyUp={release}
      onBlur={release}
      onContextMenu={(event) => event.preventDefault()}
      className={`flex touch-none flex-col items-center gap-2 rounded-2xl border border-dashed border-muted/60 p-3 select-none [-webkit-touch-callout:none] ${className}`}
    >
      <span aria-live="polite" className="flex w-full flex-wrap items-center justify-center gap-2">
        {held ? children : cover}
      </span>
      <span className="flex items-center gap-2 text-sm font-semibold text-candle">
        <Icon name="peek" />
        {label}
      </span>
    </button>
  );
}
