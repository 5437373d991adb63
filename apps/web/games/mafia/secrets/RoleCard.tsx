import type { Secrets, TownView } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import type { NameOf } from "../names";
import { ROLE_ICONS } from "../pictures";
import { useSecretText } from "./useSecretText";

export interface CardProps {
  view: TownView;
  own: Secrets;
  nameOf: NameOf;
  /** The role in full, what a pick does tonight, or what came of it. */
  side: "role" | "task" | "note";
  /** What one device calls them at night, where that is not just their role. */
  called?: string | undefined;
}

const FACE = "size-6 brightness-40 grayscale";

/** One size and one colour for every role, so that neither its shape nor its light gives one away. */
export function RoleCard({ view, own, nameOf, side, called }: CardProps): ReactNode {
  const t = useTranslations("mafia.card");
  const roleName = useTranslations("games.mafia.roles");
  const { task, note } = useSecretText(view, own, nameOf);
  const { role, partners, findings, nights } = own;
  const picks = side === "task" ? nights.at(-1)?.picks : undefined;
  const doctorsLimit = own.maySaveSelf ? view.options.selfSave : "never";
  return (
    <span
      data-role={role}
      className="flex h-88 w-full flex-col items-center justify-center gap-2 overflow-hidden rounded-2xl border border-[#3a342c] bg-black p-3 text-center leading-snug text-[#8f8678]"
    >
      <Icon name={ROLE_ICONS[role]} className="h-0 max-h-24 min-h-0 w-24 grow text-[#3a342c]" />
      <span className="font-title text-3xl leading-none">{called ?? roleName(role)}</span>
      {side === "role" ? (
        <>
          <b>{t(role === "mafia" ? "goals.mafia" : "goals.citizens")}</b>
          <span className={findings.length > 3 ? "hidden" : partners.length > 2 ? "text-sm" : ""}>
            {t(`how.${role}`, { from: view.options.firstNightLook ? "first" : "second" })}{" "}
            {role === "doctor" && t(`selfSaves.${doctorsLimit}`)}
          </span>
        </>
      ) : (
        <b className={side === "note" ? "text-2xl" : "text-lg"}>{side === "note" ? note : task}</b>
      )}
      {side !== "note" && (
        <span className="flex w-full flex-col gap-1 text-left leading-5 empty:hidden">
          {role === "mafia" && <span>{t("partners", { count: partners.length })}</span>}
          {partners.map((seat) => {
            const pick = picks?.[seat] ?? null;
            return (
              <span key={seat} className="flex items-center gap-1.5">
                <SeatMark seat={seat} className={FACE} />
                <b className={`truncate ${view.living.includes(seat) ? "" : "line-through"}`}>
                  {nameOf(seat)}
                </b>
                {pick !== null && <span className="truncate">{t("picks", { name: nameOf(pick) })}</span>}
              </span>
            );
          })}
          {[...new Map(findings.map((each) => [each.seat, each.isMafia]))].map(([seat, isMafia]) => (
            <span key={seat} className="flex items-center justify-between gap-1.5">
              <b className="truncate">{nameOf(seat)}</b>
              <span className="shrink-0">{t(isMafia ? "isMafia" : "notMafia")}</span>
            </span>
          ))}
        </span>
      )}
    </span>
  );
}
