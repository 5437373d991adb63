import type { ReactNode } from "react";
import { Button } from "./Button";

/** Says that a form has opened on answers that were never sent, and offers to drop them. */
export function Resumed({
  text,
  action,
  onDiscard,
}: {
  text: string;
  action: string;
  onDiscard(): void;
}): ReactNode {
  return (
    <div className="flex items-center justify-between gap-3 rounded-xl border border-candle/40 py-1 pr-1 pl-3 text-sm leading-snug text-candle">
      <p>{text}</p>
      <Button className="shrink-0 px-3! text-parchment" onClick={onDiscard}>
        {action}
      </Button>
    </div>
  );
}
