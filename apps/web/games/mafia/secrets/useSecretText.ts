import type { Secrets, TownView } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { NameOf } from "../names";

export interface SecretText {
  /** What this player's pick does tonight. */
  task: string;
  /** What came of their pick in the latest night. */
  note: string;
}

export function useSecretText({ round, options }: TownView, own: Secrets, nameOf: NameOf): SecretText {
  const t = useTranslations("mafia.card");
  const { role, seat, nights, findings, maySaveSelf, partners } = own;
  const night = nights.at(-1);
  const acts = role !== "citizen" && (round > 1 || (role === "police" && options.firstNightLook));
  const picked = night?.picks[seat] ?? null;

  const task = (): string => {
    if (!acts) return t(role === "mafia" && partners.length > 0 ? "tasks.point" : "tasks.idle");
    return t(role === "doctor" && !maySaveSelf ? "tasks.doctorOthers" : `tasks.${role}`);
  };
  const note = (): string => {
    const target = night?.target ?? null;
    if (target !== null) return t("notes.target", { name: nameOf(target) });
    if (picked === null) return t("notes.none");
    const name = nameOf(picked);
    if (!acts) return t("notes.idle", { name });
    if (role === "police") return t(findings.at(-1)?.isMafia ? "notes.isMafia" : "notes.notMafia", { name });
    return t(`notes.${role}`, { name });
  };
  return { task: task(), note: note() };
}
