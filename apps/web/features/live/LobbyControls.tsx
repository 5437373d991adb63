import { LEVELS, type Level } from "@nightkeeper/bots/levels";
import type { DigitalId, ModuleTypes } from "@nightkeeper/engine/registry";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Choice } from "@/ui/Choice";
import { Disclosure } from "@/ui/Disclosure";
import { Icon } from "@/ui/Icon";
import { LineForm } from "@/ui/LineForm";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { useCatalogue } from "../catalogue/useCatalogue";
import { SoundCheck } from "../narrator/SoundCheck";
import type { LiveGame, OptionsOf } from "./game";
import { arrivedAt, isTrueHost } from "./people";
import { player } from "./preferences";
import { TableSettings } from "./TableSettings";
import { useBotNames } from "./useBotNames";
import type { Live } from "./useLiveTable";

export interface LobbyProps<Id extends DigitalId> {
  live: Live<ModuleTypes[Id]>;
  game: LiveGame<Id>;
}

export function RulesAndSettings<Id extends DigitalId>({ live, game }: LobbyProps<Id>): ReactNode {
  const t = useTranslations("live.lobby");
  const all = useTranslations();
  const { room, command } = live;
  const { you, members, options } = room;
  const gameId = useCatalogue().tablePages[game.module].game;
  const setOptions = (change: Partial<OptionsOf<Id>>): void => {
    game.options.set({ ...options, ...change });
    void command({ type: "setOptions", options: change });
  };
  return (
    <>
      {game.lineUp && (
        <fieldset disabled={!isTrueHost(room)} className="panel flex min-w-0 flex-col gap-2 p-4">
          <game.lineUp.Form options={options} players={arrivedAt(room)} onChange={setOptions} />
        </fieldset>
      )}
      <Disclosure icon="rules" title={t("rules")}>
        <fieldset disabled={!isTrueHost(room)} className="flex min-w-0 flex-col gap-3">
          <game.OptionsForm options={options} players={members.length} onChange={setOptions} />
        </fieldset>
        <Link href={`/${gameId}/rules`} target="_blank" prefetch={false} className="link py-2">
          {t("readRules")}
        </Link>
      </Disclosure>
      <Disclosure icon="settings" title={t("settings", { timer: all(`live.settings.timers.${room.timer}`) })}>
        <fieldset disabled={!you.host} className="flex min-w-0 flex-col gap-3">
          <TableSettings live={live} />
        </fieldset>
        {live.speaks && <SoundCheck />}
      </Disclosure>
    </>
  );
}

export function MoreSeats({
  live: { room, command },
  onStage = false,
}: {
  live: Live;
  onStage?: boolean;
}): ReactNode {
  const t = useTranslations("live");
  const [typed, setTyped] = useState("");
  const [botName = ""] = useBotNames(room.members.map(({ name }) => name));
  const addBot = (level: Level): void => {
    // The list grows, and a second tap would land on whatever has moved under the finger.
    guardAgainstDoubleTap();
    player.set({ level });
    void command({ type: "addBot", name: botName, level });
  };
  return (
    <>
      {room.you.host && (
        <Choice
          legend={t("lobby.addBot")}
          hideLegend={onStage}
          className={`auto-cols-fr grid-flow-col ${onStage ? "*:h-14 *:gap-1 *:whitespace-nowrap" : ""}`}
          options={LEVELS.map((value) => ({
            value,
            label: (
              <>
                {onStage && <Icon name="bot" />}+ {t(`levels.${value}`)}
              </>
            ),
          }))}
          value={undefined}
          onChange={addBot}
        />
      )}
      {room.openHands && room.you.seats.length > 0 && (
        <LineForm
          label={t("lobby.addLocal")}
          action={t("lobby.add")}
          value={typed}
          onChange={setTyped}
          onSubmit={async () => (await command({ type: "addLocal", name: typed })) && setTyped("")}
        />
      )}
    </>
  );
}
