import type { ReactNode } from "react";
import { Icon } from "./Icon";

interface Props {
  caption: ReactNode;
  countdown: ReactNode;
  /** Goes at the bottom. */
  children?: ReactNode;
}

/** The screen while eyes are closed. It is nearly black throughout: a change of light shows through eyelids. */
export function EyesClosed({ caption, countdown, children }: Props): ReactNode {
  return (
    <main
      data-eyes-closed
      className="fixed inset-0 z-20 flex flex-col items-center bg-black p-4 text-center text-[#7d7468] select-none [--color-muted:#7d7468]"
    >
      <div className="my-auto flex flex-col items-center gap-6">
        <Icon name="moon" className="text-6xl text-[#2a251f] wide:text-8xl" />
        <h1 data-caption aria-live="polite" className="min-h-28 max-w-4xl text-3xl wide:text-5xl">
          {caption}
        </h1>
        <p className="h-16 text-6xl">{countdown}</p>
      </div>
      {children}
    </main>
  );
}
