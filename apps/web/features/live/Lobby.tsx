import { LEVELS, type Level } from "@nightkeeper/bots/levels";
import type { DigitalId, ModuleTypes } from "@nightkeeper/engine/registry";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Disclosure } from "@/ui/Disclosure";
import { Invite } from "@/ui/Invite";
import { LineForm } from "@/ui/LineForm";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { useCatalogue } from "../catalogue/useCatalogue";
import { SoundCheck } from "../narrator/SoundCheck";
import { ChangedTerms } from "./ChangedTerms";
import { ChatButton } from "./Chat";
import type { LiveGame, OptionsOf } from "./game";
import { Members } from "./Members";
import { isTrueHost, ownMember } from "./people";
import { player } from "./preferences";
import { SitForm } from "./SitForm";
import { StartButton } from "./StartButton";
import { TableNotices } from "./TableNotices";
import { TableSettings } from "./TableSettings";
import { useBotNames } from "./useBotNames";
import type { Live } from "./useLiveTable";

export function Lobby<Id extends DigitalId>({
  live,
  game,
}: {
  live: Live<ModuleTypes[Id]>;
  game: LiveGame<Id>;
}): ReactNode {
  const t = useTranslations("live.lobby");
  const all = useTranslations();
  const refusalText = useRefusalText();
  const router = useRouter();
  const { room, command } = live;
  const { you, members, players, options } = room;
  const me = ownMember(room);
  const gameId = useCatalogue().tablePages[game.module].game;
  const setOptions = (change: Partial<OptionsOf<Id>>): void => {
    game.options.set({ ...options, ...change });
    void command({ type: "setOptions", options: change });
  };
  const setReady = (on: boolean): void => {
    guardAgainstDoubleTap();
    void command({ type: "ready", on, revision: room.revision });
  };

  return (
    <Page title={all(`games.${gameId}.fullName`)} actions={<ChatButton live={live} />}>
      <TableNotices live={live} />
      <div className="grid items-start gap-4 md:grid-cols-2">
        <div className="flex flex-col gap-4">
          {!me && !you.screen && (
            <section className="panel flex flex-col gap-2 border-candle! p-4">
              <h2 className="text-2xl">{t("takeASeat")}</h2>
              <SitForm live={live} />
            </section>
          )}
          <section className="panel flex flex-col gap-3 p-4">
            <h2 className="flex items-baseline justify-between gap-2 text-2xl">
              {all("live.members.title")}
              <span className="font-sans text-base text-muted">
                {members.length}/{players.max}
                {room.spectators > 0 && ` · ${all("live.spectators", { count: room.spectators })}`}
              </span>
            </h2>
            <Members live={live} />
            {members.length < players.max && <MoreSeats live={live} />}
          </section>
        </div>
        <section className="panel p-4 md:sticky md:top-4 md:row-span-2">
          {room.code && <Invite code={room.code} label={all("live.code")} />}
        </section>
        <div className="flex flex-col gap-4">
          <Disclosure icon="rules" title={t("rules")}>
            <fieldset disabled={!isTrueHost(room)} className="flex min-w-0 flex-col gap-3">
              <game.OptionsForm options={options} players={members.length} onChange={setOptions} />
            </fieldset>
            <Link href={`/${gameId}/rules`} target="_blank" prefetch={false} className="link py-2">
              {t("readRules")}
            </Link>
          </Disclosure>
          <Disclosure
            icon="settings"
            title={t("settings", { timer: all(`live.settings.timers.${room.timer}`) })}
          >
            <fieldset disabled={!you.host} className="flex min-w-0 flex-col gap-3">
              <TableSettings live={live} />
            </fieldset>
            {live.speaks && <SoundCheck />}
          </Disclosure>
          {me && (
            <Button
              look="quiet"
              icon="leave"
              onClick={async () => (await command({ type: "leave" })) && router.push("/")}
            >
              {t("leave")}
            </Button>
          )}
        </div>
      </div>
      <ActionBar className="-mb-6 items-center *:w-full *:max-w-lg">
        {you.changes && <ChangedTerms changes={you.changes} game={game} />}
        <Notice>{refusalText(live.refusal)}</Notice>
        {you.host ? (
          <StartButton live={live} />
        ) : (
          me && (
            <Button
              look={me.ready ? "plain" : "main"}
              icon={me.ready ? "hourglass" : "check"}
              className="min-h-14!"
              onClick={() => setReady(!me.ready)}
            >
              {t(me.ready ? "waiting" : "ready")}
            </Button>
          )
        )}
      </ActionBar>
    </Page>
  );
}

function MoreSeats({ live: { room, command } }: { live: Live }): ReactNode {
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
          options={LEVELS.map((value) => ({ value, label: `+ ${t(`levels.${value}`)}` }))}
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
