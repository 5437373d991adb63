import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";

/** A card that trembles face down until it is turned. */
export function Turning({
  turned,
  back,
  children,
}: {
  turned: boolean;
  back: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <span key={String(turned)} className={`flex ${turned ? "animate-turn" : "animate-tremble"}`}>
      {turned ? children : back}
    </span>
  );
}

/** Keeps its place empty until its time has come, so that nothing moves when it does. */
export function Told({
  when,
  className = "",
  children,
}: {
  when: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return <div className={`${when ? "animate-rise" : "invisible"} ${className}`}>{children}</div>;
}

/** A word that is stamped on something, with a sign for those who cannot tell its colour. */
export function Stamp({ good, children }: { good: boolean; children: string }): ReactNode {
  return (
    <b
      className={`inline-flex shrink-0 animate-pop items-center gap-[0.2em] rounded-[0.3em] px-[0.4em] py-[0.1em] whitespace-nowrap text-white ${good ? "bg-[#25643a]" : "bg-blood"}`}
    >
      <Icon name={good ? "check" : "close"} />
      {children}
    </b>
  );
}
