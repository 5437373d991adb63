import type { ReactNode } from "react";

/** A crescent moon that keeps a flame. */
export function Logo({ className }: { className: string }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="6 5 52 52" className={`shrink-0 ${className}`}>
      <path d="M27 9a23 23 0 1 0 28 28A19.500 19.500 0 0 1 27 9Z" className="fill-parchment" />
      <g className="animate-flicker">
        <path d="M43 9c1 6 8 9 8 16a8 8 0 0 1-16 0c0-6 7-9 8-16Z" fill="#c62a23" />
        <path
          d="M43 20c1 3 3.500 4 3.500 7a3.500 3.500 0 0 1-7 0c0-3 2.500-4 3.500-7Z"
          className="fill-candle"
        />
      </g>
    </svg>
  );
}
