import type { Seat } from "@nightkeeper/engine/core";
import { findingsOf, type Story, seatsWith } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { SeatMark } from "@/ui/SeatMark";
import type { NameOf } from "../names";

interface Line {
  key: string;
  icon: IconName;
  /** Whom it is about. */
  seat: Seat | null;
  /** Who did it, where the role does not say. */
  by: Seat | undefined;
  text: string;
}

interface Props {
  story: Story;
  nameOf: NameOf;
}

function useLines({ story, nameOf }: Props, round: number): Line[] {
  const t = useTranslations("mafia.recap");
  const { roles, nights, days, deaths, firstNightLook } = story;
  const { picks = [], target = null } = nights[round - 1] ?? {};
  const day = days[round - 1];
  const lines: Line[] = [];
  const add = (icon: IconName, seat: Seat | null, text: (name: string) => string, by?: Seat): void =>
    void lines.push({
      key: `${lines.length}`,
      icon,
      seat,
      by,
      text: text(seat === null ? "" : nameOf(seat)),
    });
  const ifOneOfTwo = (seat: Seat): Seat | undefined =>
    roles.filter((role) => role === roles[seat]).length > 1 ? seat : undefined;
  const awake = (role: "doctor" | "police"): Seat[] =>
    seatsWith(story, role).filter(
      (seat) => !deaths.some((death) => death.seat === seat && death.day < round),
    );

  if (round === 1) add("mafia", null, () => t("met"));
  else if (target === null) add("mafia", null, () => t("noTarget"));
  else add("mafia", target, (name) => t(day?.victim === target ? "killed" : "attacked", { name }));
  for (const doctor of round > 1 ? awake("doctor") : []) {
    const seat = picks[doctor] ?? null;
    add(
      "doctor",
      seat,
      (name) => t(seat === null ? "noGuard" : seat === target ? "saved" : "guarded", { name }),
      ifOneOfTwo(doctor),
    );
  }
  for (const police of round > 1 || firstNightLook ? awake("police") : []) {
    const found = findingsOf(roles, nights, police, firstNightLook).find(({ night }) => night === round);
    add(
      "badge",
      found?.seat ?? null,
      (name) => t(found ? (found.isMafia ? "found" : "cleared") : "noLook", { name }),
      ifOneOfTwo(police),
    );
  }
  if (day?.verdict) {
    const { yes, no, executed } = day.verdict;
    add("gavel", day.accused, (name) => t(executed ? "executed" : "spared", { name, yes, no }));
  } else if (day?.hands && day.accused === null) add("gavel", null, () => t("noSuspect"));
  for (const { seat } of deaths.filter((death) => death.how === "left" && death.day === round))
    add("door", seat, (name) => t("left", { name }));
  return lines;
}

/** One night, and the day after it. */
export function Round({ round, ...props }: Props & { round: number }): ReactNode {
  return (
    <ol className="flex w-full flex-col gap-[0.5em] text-left leading-tight">
      {useLines(props, round).map(({ key, icon, seat, by, text }) => (
        <li key={key} className="flex min-h-[2em] items-center gap-[0.6em]">
          <Icon name={icon} className={`text-[1.3em] ${icon === "mafia" ? "text-ember" : "text-candle"}`} />
          {by !== undefined && <SeatMark seat={by} className="size-[1.5em] stage:size-[2em]" />}
          <span className="min-w-0 grow">
            {by !== undefined && <b className="block stage:sr-only">{props.nameOf(by)}</b>}
            {text}
          </span>
          {seat !== null && <SeatMark seat={seat} className="size-[2em] stage:size-[2.6em]" />}
        </li>
      ))}
    </ol>
  );
}

/** Every night, in a column. */
export function Recap(props: Props): ReactNode {
  const t = useTranslations("mafia.recap");
  if (props.story.nights.length === 0) return null;
  return (
    <section aria-label={t("title")} className="flex flex-col gap-2">
      {[...props.story.nights.keys()].map((index) => (
        <div key={index} className="panel flex flex-col gap-2 p-3">
          <h2 className="text-xl">{t("round", { round: index + 1 })}</h2>
          <Round {...props} round={index + 1} />
        </div>
      ))}
    </section>
  );
}
