import type { ReactNode } from "react";

/** A number in type as small as it needs to fit its column, on a line of the usual height. */
export const Fitted = ({ children }: { children: string }): ReactNode => (
  <span className="@container block">
    <span className="align-middle leading-none" style={{ fontSize: `min(1em, ${135 / children.length}cqw)` }}>
      {children}
    </span>
  </span>
);
