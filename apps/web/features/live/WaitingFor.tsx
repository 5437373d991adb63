import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SeatMark } from "@/ui/SeatMark";
import type { Live } from "./useLiveTable";

/** More names would not fit a line, and their faces tell them. */
const MOST_NAMED = 2;

/** Whom the table is waiting for. */
export function WaitingFor({
  live: { game, nameOf },
  withFaces = true,
  className = "",
}: {
  live: Live;
  /** Twelve would not fit a phone. */
  withFaces?: boolean;
  className?: string;
}): ReactNode {
  const t = useTranslations("live");
  const asked = game?.asked ?? [];
  if (asked.length === 0) return null;
  return (
    <p
      role="status"
      className={`flex items-center justify-center gap-[0.5em] leading-tight text-muted ${className}`}
    >
      {withFaces && (
        <span className="flex shrink-0 -space-x-[0.3em]">
          {asked.map((seat) => (
            <SeatMark key={seat} seat={seat} className="size-[2em] ring-2 ring-ground" />
          ))}
        </span>
      )}
      {asked.length > MOST_NAMED
        ? t("waitingForMany", { count: asked.length })
        : t("waitingFor", { names: asked.map(nameOf).join(", ") })}
    </p>
  );
}
