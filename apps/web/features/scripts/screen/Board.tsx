import type { NarratedScreen } from "@nightkeeper/api";
import { range } from "@nightkeeper/engine/core";
import { copiesOf, MOST_REJECTIONS, questTrack } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { type Game, questsOf } from "../play/game";
import { RoleIcon, sideOf } from "../RoleIcon";
import type { Wording } from "../useScripts";

// What the whole table may see of a game, on the host's device and on a television.

export type PublicGame = Pick<Game, "script" | "players" | "deck" | "quests">;
type Track = Pick<NarratedScreen, "quests" | "rejections">;

export const rolesInPlay = (
  { script, deck }: PublicGame,
  nameOf: Wording["nameOf"],
): NarratedScreen["roles"] =>
  script.roles
    .map((role) => ({
      name: nameOf(role),
      picture: role.picture,
      copies: copiesOf(deck, role.id),
      side: sideOf(script, role),
    }))
    .filter(({ copies }) => copies > 0);

export function questsShown(game: PublicGame): Track {
  const { played, rejections } = questTrack(questsOf(game), game.quests);
  return {
    rejections,
    quests: questsOf(game).map((quest, index) => ({ ...quest, met: played[index]?.fails ?? null })),
  };
}

const MOST_LARGE = 12;

export function RolesInPlay({ roles }: Pick<NarratedScreen, "roles">): ReactNode {
  const t = useTranslations("scripts");
  const large =
    roles.length <= MOST_LARGE
      ? "stage:flex-col stage:px-4 stage:py-2 stage:text-2xl stage:*:first:text-6xl"
      : "";
  return (
    <ul aria-label={t("inPlay")} className="flex flex-wrap justify-center gap-1.5 stage:gap-2">
      {[...roles.entries()].map(([index, { name, picture, copies, side }]) => (
        <li
          key={index}
          className={`flex items-center gap-1.5 rounded-xl bg-panel py-1 pr-2.5 pl-1.5 text-sm stage:text-show ${large}`}
        >
          <RoleIcon picture={picture} side={side} className="text-xl" />
          <span className="stage:max-w-56 stage:truncate">
            {copies > 1 && <b className="text-candle">{copies} × </b>}
            {name}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function QuestRow({ quests, rejections }: Track): ReactNode {
  const t = useTranslations("scripts.quests");
  const { outcome } = questTrack(
    quests,
    quests.flatMap(({ met }) => met ?? []),
  );
  const next = outcome || rejections >= MOST_REJECTIONS ? -1 : quests.findIndex(({ met }) => met === null);
  return (
    <div className="flex flex-col gap-2 stage:gap-4">
      <ol aria-label={t("track")} className="flex justify-center gap-1.5 stage:gap-5">
        {[...quests.entries()].map(([index, { size, fails, met }]) => {
          const succeeded = met !== null && met < fails;
          const look =
            met === null
              ? index === next
                ? "border-candle text-candle"
                : "border-line text-muted"
              : succeeded
                ? "animate-turn border-[#8fc1ee] bg-[#1d3f5e]"
                : "animate-turn border-ember bg-blood text-white";
          return (
            <li
              key={index}
              aria-current={index === next ? "step" : undefined}
              className="max-w-24 min-w-0 flex-1 text-center stage:max-w-36"
            >
              <span
                className={`grid aspect-square place-items-center rounded-full border-3 text-3xl font-bold stage:border-6 stage:text-7xl ${look}`}
              >
                {met === null ? size : <Icon name={succeeded ? "shield" : "kill"} />}
              </span>
              <span className="mt-1 block min-h-[2.5em] text-xs leading-tight text-muted stage:min-h-[1.25em] stage:text-show">
                {met === null
                  ? fails > 1 && t("needs", { fails })
                  : t(succeeded ? "passed" : "fails", { fails: met })}
              </span>
            </li>
          );
        })}
      </ol>
      <p className="flex items-center justify-center gap-1.5 text-sm text-muted stage:gap-2.5 stage:text-2xl">
        {t("rejections", { rejections, most: MOST_REJECTIONS })}
        {range(MOST_REJECTIONS).map((index) => (
          <span
            key={index}
            className={`size-[0.9em] rounded-full border ${index < rejections ? "border-ember bg-ember" : "border-line"}`}
          />
        ))}
      </p>
    </div>
  );
}
