import type { ReactNode } from "react";
import { PhoneLink } from "./PhoneLink";

export function Invite({ code, label }: { code: string; label: string }): ReactNode {
  return (
    <div className="flex flex-col gap-3">
      <p className="text-center">
        <span className="block text-muted">{label}</span>
        <span
          data-code
          className="text-5xl font-bold tracking-[0.15em] whitespace-nowrap text-candle select-all"
        >
          {code}
        </span>
      </p>
      <PhoneLink path={`/join/${code}`} />
    </div>
  );
}
