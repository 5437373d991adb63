import type { ReactNode } from "react";
import { Drawing } from "@/ui/Drawing";

/** A game's cover, faint, behind its stage. Its middle is left dark for what is played there, and at night it goes. */
export function Backdrop({ game }: { game: string }): ReactNode {
  return (
    <div className="pointer-events-none absolute inset-x-0 bottom-0 -z-10 h-3/5 opacity-15 in-[[data-table]:has([data-night])]:hidden mask-[radial-gradient(ellipse_at_50%_30%,transparent_45%,black_85%)]">
      <Drawing sprite={game} name="cover" className="size-full mask-t-from-70%" />
    </div>
  );
}
