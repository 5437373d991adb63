import type { ReactNode } from "react";
import { Icon } from "./Icon";

/** Why something cannot be done, or what it would cost. Renders nothing without a message. */
export function Notice({
  tone = "error",
  children,
}: {
  tone?: "error" | "hint";
  children: ReactNode;
}): ReactNode {
  if (!children) return null;
  const colours =
    tone === "error"
      ? "border-ember/50 bg-[#3a1411] text-[#ffc9c0]"
      : "border-candle/40 bg-[#33260f] text-candle";
  return (
    <p
      role={tone === "error" ? "alert" : "status"}
      data-notice
      className={`flex items-start gap-2 rounded-xl border px-3 py-2 text-left leading-snug ${colours}`}
    >
      <Icon name="warning" className="mt-0.5" />
      <span>{children}</span>
    </p>
  );
}
