import {
  checkLineUp,
  lineUpOf,
  MOST_MAFIA,
  MOST_OF_A_KIND,
  PLAYERS,
  ROLES,
  type TownOptions,
  USUAL_LINE_UP,
  usualMafia,
} from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Stepper } from "@/ui/Stepper";
import { ROLE_ICONS } from "./pictures";

interface Props {
  options: TownOptions;
  players: number;
}

/** Until enough have come, the line-up is that of the smallest table. */
const seatsFor = (players: number): number => Math.max(PLAYERS.min, players);

/** How many there are of each role, in one line. */
export function LineUpSummary({ options, players }: Props): ReactNode {
  const t = useTranslations("mafia");
  const lineUp = lineUpOf(options, seatsFor(players));
  return (
    <ul aria-label={t("lineUp.label")} className="flex flex-wrap justify-center gap-x-[1em] gap-y-1">
      {ROLES.filter((role) => lineUp[role] > 0).map((role) => (
        <li key={role} className="flex items-center gap-[0.3em] whitespace-nowrap">
          <Icon name={ROLE_ICONS[role]} />
          {t(`lineUp.counts.${role}`, { count: lineUp[role] })}
        </li>
      ))}
    </ul>
  );
}

export function LineUpForm({
  options,
  players,
  onChange,
}: Props & { onChange(change: Partial<TownOptions>): void }): ReactNode {
  const t = useTranslations("mafia.lineUp");
  const roleName = useTranslations("games.mafia.roles");
  const seats = seatsFor(players);
  const { mafia, police, doctor, citizen } = lineUpOf(options, seats);
  const usual =
    mafia === usualMafia(seats) && police === USUAL_LINE_UP.police && doctor === USUAL_LINE_UP.doctors;
  return (
    <>
      <h2 className="text-2xl">{t("title", { players: seats })}</h2>
      <Stepper
        label={roleName("mafia")}
        value={mafia}
        min={1}
        max={MOST_MAFIA}
        // Back at the usual number, it follows the table again as people come.
        onChange={(count) => onChange({ mafia: count === usualMafia(seats) ? "usual" : count })}
      />
      <Stepper
        label={roleName("police")}
        value={police}
        min={0}
        max={MOST_OF_A_KIND}
        onChange={(count) => onChange({ police: count })}
      />
      <Stepper
        label={roleName("doctor")}
        value={doctor}
        min={0}
        max={MOST_OF_A_KIND}
        onChange={(count) => onChange({ doctors: count })}
      />
      <div className="flex min-h-11 items-center justify-between gap-3">
        <span className={checkLineUp(options, seats) ? "text-ember" : "text-muted"}>
          {t(usual ? "usual" : "rest", { count: Math.max(0, citizen) })}
        </span>
        {!usual && (
          <Button className="shrink-0" onClick={() => onChange(USUAL_LINE_UP)}>
            {t("reset")}
          </Button>
        )}
      </div>
    </>
  );
}
