import type { ReactNode } from "react";

/** A notice, with the buttons that answer it. */
export function Prompted({ text, children }: { text: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div
      role="status"
      className="flex flex-wrap items-center justify-end gap-2 rounded-xl border border-candle/40 bg-[#33260f] px-3 py-2 text-candle wide:text-xl"
    >
      <div className="grow basis-40 leading-snug">{text}</div>
      {children && <div className="flex flex-wrap justify-end gap-2">{children}</div>}
    </div>
  );
}
