import type { ReactNode } from "react";

import { widthOf } from "@/i18n/text-width";

/** With a long name in it, it is set smaller to stay on one line. */
const LONG = 42;

/** The one large line of a shared screen, with its timer. */
export function StageHeadline({ timer, children }: { timer?: ReactNode; children: string }): ReactNode {
  return (
    <div className="grid h-14 shrink-0 grid-cols-[6rem_1fr_6rem] items-center">
      <h1
        key={children}
        className={`col-start-2 animate-rise text-center leading-none ${widthOf(children) > LONG ? "text-[2rem]" : "text-[2.6rem]"}`}
      >
        {children}
      </h1>
      <span className="text-right text-4xl text-candle *:data-urgent:text-ember">{timer}</span>
    </div>
  );
}
