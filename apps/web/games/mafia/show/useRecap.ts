import type { Seat } from "@nightkeeper/engine/core";
import { findingsOf, type Story, seatsWith } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { IconName } from "@/ui/icon-set";
import type { NameOf } from "../names";

export interface RecapLine {
  icon: IconName;
  /** Whom it is about. */
  seat: Seat | null;
  /** Who did it, where the role does not say. */
  by?: Seat | undefined;
  text: string;
}

export interface RecapPart {
  title: string;
  lines: RecapLine[];
}

/** Each night, with the day after it. */
export function useRecap(story: Story, nameOf: NameOf): RecapPart[] {
  const t = useTranslations("mafia.recap");
  const { roles, nights, days, deaths, firstNightLook } = story;
  const line = (icon: IconName, seat: Seat | null, key: Parameters<typeof t>[0], more = {}): RecapLine => ({
    ...{ icon, seat },
    text: t(key, { name: seat === null ? "" : nameOf(seat), ...more }),
  });
  const ifOneOfTwo = (seat: Seat): Seat | undefined =>
    roles.filter((role) => role === roles[seat]).length > 1 ? seat : undefined;

  return nights.map(({ picks, target }, index) => {
    const round = index + 1;
    const { victim, verdict, hands, accused = null } = days[index] ?? {};
    const awake = (role: "doctor" | "police"): Seat[] =>
      seatsWith(story, role).filter(
        (seat) => !deaths.some((death) => death.seat === seat && death.day < round),
      );
    const attack =
      round === 1 ? "met" : target === null ? "noTarget" : victim === target ? "killed" : "attacked";
    const guards = (round > 1 ? awake("doctor") : []).map((doctor) => {
      const seat = picks[doctor] ?? null;
      const key = seat === null ? "noGuard" : seat === target ? "saved" : "guarded";
      return { ...line("doctor", seat, key), by: ifOneOfTwo(doctor) };
    });
    const looks = (round > 1 || firstNightLook ? awake("police") : []).map((police) => {
      const found = findingsOf(roles, nights, police, firstNightLook).find(({ night }) => night === round);
      const key = found ? (found.isMafia ? "found" : "cleared") : "noLook";
      return { ...line("badge", found?.seat ?? null, key), by: ifOneOfTwo(police) };
    });
    const trial = verdict
      ? [
          line("gavel", accused, verdict.executed ? "executed" : "spared", {
            yes: verdict.yes,
            no: verdict.no,
          }),
        ]
      : hands && accused === null
        ? [line("gavel", null, "noSuspect")]
        : [];
    const leavers = deaths.flatMap(({ seat, how, day }) =>
      how === "left" && day === round ? line("door", seat, "left") : [],
    );
    return {
      title: t("round", { round }),
      lines: [line("mafia", target, attack), ...guards, ...looks, ...trial, ...leavers],
    };
  });
}
