import { ROLES, SIDES, sideOf } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isReplayOf, type PastMatchProps } from "@/features/history/game-views";
import { Recap } from "./show/Recap";
import { SideCard } from "./show/SideCard";

export function PastMatch({ match, replay, nameOf }: PastMatchProps): ReactNode {
  const t = useTranslations("mafia");
  const { players, options, decidedBy } = match;
  const cast = players.map((player, index) => ({
    seat: player.seat ?? index,
    role: ROLES.find((role) => role === player.role),
    death: player.details?.death,
    won: player.won,
  }));
  const dealt = cast.flatMap(({ role, ...member }) => (role ? { role, ...member } : []));
  const winner = dealt.find(({ won }) => won);
  const entries = isReplayOf(replay, "mafia/companion", "mafia/digital") ? replay.entries : [];
  const story = entries.at(-1)?.events.find((event) => event.type === "ended")?.story;
  const notes = [
    decidedBy === "quietDays" && t("end.why.quietDays"),
    ...(["revealDead", "firstNightLook"] as const).map(
      (option) => options[option] === true && t(`options.${option}`),
    ),
    (options.selfSave === "always" || options.selfSave === "never") &&
      `${t("options.selfSave")}: ${t(`options.selfSaves.${options.selfSave}`)}`,
  ];
  return (
    <>
      <div className="flex flex-col gap-3">
        {dealt.length > 0 ? (
          SIDES.toReversed().map((side) => (
            <SideCard
              key={side}
              {...{ side, nameOf }}
              cast={dealt}
              winner={winner ? sideOf(winner.role) : null}
            />
          ))
        ) : (
          <p className="panel p-3 font-bold">{cast.map(({ seat }) => nameOf(seat)).join(", ")}</p>
        )}
        <p className="text-sm text-muted empty:hidden">{notes.filter(Boolean).join(" · ")}</p>
      </div>
      {story && <Recap story={story} nameOf={nameOf} />}
    </>
  );
}
