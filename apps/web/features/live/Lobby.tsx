import type { DigitalId } from "@nightkeeper/engine/registry";
import { isSlow } from "@nightkeeper/table/limits";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { Invite } from "@/ui/Invite";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { useCatalogue } from "../catalogue/useCatalogue";
import { NoticeOffer } from "../notices/NoticeSwitch";
import { isAmong, useRoster } from "../roster/roster";
import { ChangedTerms } from "./ChangedTerms";
import { ChatButton } from "./Chat";
import { type LobbyProps, MoreSeats, RulesAndSettings } from "./LobbyControls";
import { Members } from "./Members";
import { ownMember } from "./people";
import { SitForm } from "./SitForm";
import { StartButton } from "./StartButton";
import { TableNotices } from "./TableNotices";

export function Lobby<Id extends DigitalId>({ live, game }: LobbyProps<Id>): ReactNode {
  const t = useTranslations("live.lobby");
  const all = useTranslations();
  const refusalText = useRefusalText();
  const router = useRouter();
  const { room, command } = live;
  const { you, members, players } = room;
  const me = ownMember(room);
  const seated = members.map(({ name }) => name);
  const awaited = useRoster().here.filter((name) => !isAmong(seated, name));
  const gameId = useCatalogue().tablePages[game.module].game;
  const setReady = (on: boolean): void => {
    guardAgainstDoubleTap();
    void command({ type: "ready", on, revision: room.revision });
  };

  return (
    <Page title={all(`games.${gameId}.fullName`)} actions={<ChatButton live={live} />}>
      <TableNotices live={live} />
      {me && isSlow(room.timer) && <NoticeOffer table={room.id} />}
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
            {you.host && awaited.length > 0 && members.length < players.max && (
              <p className="text-sm text-muted">{t("awaited", { names: awaited.join(", ") })}</p>
            )}
            {members.length < players.max && <MoreSeats live={live} />}
          </section>
        </div>
        <section className="panel p-4 md:sticky md:top-4 md:row-span-2">
          {room.code && <Invite code={room.code} label={all("live.code")} />}
        </section>
        <div className="flex flex-col gap-4">
          <RulesAndSettings live={live} game={game} />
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
        <Notice>{refusalText(live.refusal ?? room.cannotStart)}</Notice>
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
