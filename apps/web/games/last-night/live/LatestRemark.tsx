import type { PublicRound } from "@nightkeeper/engine/last-night";
import type { ReactNode } from "react";
import { SeatMark } from "@/ui/SeatMark";
import type { LiveMatch } from "./live-match";
import { useRemarkText } from "./useRemarkText";

interface Props {
  live: LiveMatch;
  round: PublicRound | undefined;
  className: string;
}

/** The round's last word so far, with its speaker's face. */
export function LatestRemark({ live, round, className }: Props): ReactNode {
  const remarkText = useRemarkText(live);
  const { remarks = [] } = round ?? {};
  const latest = remarks.at(-1);
  if (!latest) return null;
  return (
    <p
      key={remarks.length}
      role="status"
      className={`flex animate-rise items-center gap-2 leading-tight text-candle ${className}`}
    >
      <SeatMark seat={latest.seat} />
      <span className="min-w-0">
        <span className="sr-only">{live.nameOf(latest.seat)}: </span>“{remarkText(latest.seat, latest.remark)}
        ”
      </span>
    </p>
  );
}
