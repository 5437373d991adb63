import type { ReactNode } from "react";

/** Keeps the main button under the thumb on a phone, however long the screen above it is. */
export function ActionBar({
  className = "",
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className={`sticky bottom-0 z-10 mt-auto flex flex-col gap-2 bg-linear-to-t from-ground from-[calc(100%-0.75rem)] to-transparent pt-4 pb-3 ${className}`}
    >
      {children}
    </div>
  );
}
