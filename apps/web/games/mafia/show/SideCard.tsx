import type { Seat } from "@nightkeeper/engine/core";
import { type Death, type Role, type Side, sideOf } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import type { NameOf } from "../names";
import { ROLE_ICONS } from "../pictures";

export interface CastMember {
  seat: Seat;
  role: Role;
  death: Pick<Death, "how" | "day"> | undefined;
}

interface Props {
  side: Side;
  cast: CastMember[];
  winner: Side | null;
  nameOf: NameOf;
}

/** Who was on a side, and what became of them. */
export function SideCard({ side, cast, winner, nameOf }: Props): ReactNode {
  const t = useTranslations("mafia.end");
  const roleName = useTranslations("games.mafia.roles");
  return (
    <section
      aria-label={roleName(side)}
      className={`rounded-2xl p-3 ${side === winner ? "parchment" : "panel"}`}
    >
      <h2 className="flex items-center justify-between text-xl">
        {roleName(side)}
        {side === winner && (
          <span className="flex items-center gap-1.5 font-sans text-base font-bold">
            <Icon name="laurels" />
            {t("won")}
          </span>
        )}
      </h2>
      <ul className="mt-1 flex flex-col gap-1.5">
        {cast
          .filter(({ role }) => sideOf(role) === side)
          .map(({ seat, role, death }) => (
            <li key={seat} className="flex items-center gap-2 leading-tight">
              <SeatMark seat={seat} className={`size-9 ${death ? "grayscale" : ""}`} />
              <span className="min-w-0 grow">
                <b className="block">{nameOf(seat)}</b>
                <span className="text-sm">
                  {death ? t(`fates.${death.how}`, { day: death.day }) : t("fates.lived")}
                </span>
              </span>
              <span className="flex shrink-0 items-center gap-1 font-semibold">
                <Icon name={ROLE_ICONS[role]} />
                {roleName(role)}
              </span>
            </li>
          ))}
      </ul>
    </section>
  );
}
