import type { Seat } from "@nightkeeper/engine/core";
import type { PublicRound, Remark } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { Live } from "@/features/live/useLiveTable";

/** A remark in the reader's language, and in its speaker's manner. */
export function useRemarkText({
  room,
  nameOf,
}: Pick<Live, "room" | "nameOf">): (seat: Seat, remark: Remark) => string {
  const t = useTranslations("lastNightLive.remarks");
  return (seat, remark) =>
    t(`${room.members[seat]?.temperament ?? "frank"}.${remark.kind}`, {
      name: "to" in remark ? nameOf(remark.to) : "",
      about: "about" in remark ? nameOf(remark.about) : "",
      card: "card" in remark ? remark.card : 0,
    });
}

export const remarksBy = ({ remarks = [] }: PublicRound, seat: Seat): Remark[] =>
  remarks.flatMap((made) => (made.seat === seat ? made.remark : []));
