import type { Seat } from "@nightkeeper/engine/core";
import type { Role } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { widthOf } from "@/i18n/text-width";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { SeatMark } from "@/ui/SeatMark";
import type { NameOf } from "../../names";
import { ROLE_ICONS } from "../../pictures";

const TONES = { plain: "bg-raised", parchment: "parchment", blood: "bg-blood text-white" };

/** The line under a name on a bench. */
export function Note({
  icon,
  tone = "plain",
  children,
}: {
  icon: IconName;
  tone?: keyof typeof TONES;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      className={`flex h-[1.7em] animate-rise items-center gap-[0.3em] rounded-full px-[0.5em] font-semibold whitespace-nowrap ${TONES[tone]}`}
    >
      <Icon name={icon} />
      {children}
    </span>
  );
}

/** A longer name would not fit the line, and its face tells it. */
const SHORT_NAME = 9;

export function Someone({ seat, nameOf }: { seat: Seat; nameOf: NameOf }): ReactNode {
  return (
    <>
      <SeatMark seat={seat} className="size-[1.6em]" />
      <span className={widthOf(nameOf(seat)) > SHORT_NAME ? "sr-only" : ""}>{nameOf(seat)}</span>
    </>
  );
}

export function RoleNote({ role }: { role: Role }): ReactNode {
  const roleName = useTranslations("games.mafia.roles");
  return (
    <Note
      icon={ROLE_ICONS[role]}
      tone={role === "mafia" ? "blood" : role === "citizen" ? "plain" : "parchment"}
    >
      {roleName(role)}
    </Note>
  );
}
