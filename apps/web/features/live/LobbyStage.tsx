import { range } from "@nightkeeper/engine/core";
import type { DigitalId } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button } from "@/ui/Button";
import { Drawing } from "@/ui/Drawing";
import { Icon } from "@/ui/Icon";
import { LanguageSwitch } from "@/ui/LanguageSwitch";
import { Notice } from "@/ui/Notice";
import { PhoneLink, usePhoneAddresses } from "@/ui/PhoneLink";
import { Qr } from "@/ui/Qr";
import { Sheet } from "@/ui/Sheet";
import { TableFrame } from "@/ui/TableFrame";
import { useCatalogue } from "../catalogue/useCatalogue";
import { useSoundUnlocked } from "../narrator/useVoice";
import { Badge, Figure } from "../stage/Figure";
import { ChatButton } from "./Chat";
import { type LobbyProps, MoreSeats, RulesAndSettings } from "./LobbyControls";
import { Members, useMemberStatus } from "./Members";
import { arrivedAt } from "./people";
import { StartButton } from "./StartButton";
import { StageNotices } from "./TableNotices";
import type { Live } from "./useLiveTable";

/** A lobby on a television: an invitation, and whoever has answered it. What the host sets is behind one button. */
export function LobbyStage<Id extends DigitalId>({ live, game }: LobbyProps<Id>): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const [setting, setSetting] = useState(false);
  const [chosen, choose] = useState<string>();
  const addresses = usePhoneAddresses();
  const unlocked = useSoundUnlocked();
  const address = chosen ?? addresses?.[0];
  const { room } = live;
  const { code, you, members, players } = room;
  const gameId = useCatalogue().tablePages[game.module].game;
  const hasRoom = members.length < players.max;
  return (
    <TableFrame
      stage
      status={live.speaks && !unlocked ? t("live.lobby.tapForSound") : t("common.name")}
      actions={
        <>
          <ChatButton live={live} />
          <LanguageSwitch />
        </>
      }
    >
      <StageNotices live={live} />
      <main className="grid min-h-0 grow grid-cols-[27rem_1fr] gap-8 pb-5">
        <section
          data-box
          className="parchment flex flex-col items-center justify-evenly rounded-3xl p-4 text-center"
        >
          <h2 className="text-4xl">{t("live.lobby.scan")}</h2>
          {address && <Qr url={`${address}/join/${code}`} label={t("common.phones.qr")} className="w-76" />}
          {addresses?.length === 0 && <p>{t("common.phones.none")}</p>}
          <p>
            {address &&
              t.rich("live.lobby.orType", {
                address: `${new URL(address).host}/join`,
                b: (text) => <b className="block text-2xl">{text}</b>,
              })}
            <b
              data-code
              className="mt-2 block pl-[0.08em] text-[4.5rem] leading-none tracking-[0.08em] whitespace-nowrap text-blood"
            >
              {code}
            </b>
          </p>
        </section>
        <div className="flex min-h-0 min-w-0 flex-col gap-3">
          <div className="relative min-h-0 grow overflow-hidden rounded-3xl border border-line">
            <Drawing sprite={gameId} name="cover" className="absolute size-full" />
            {game.lineUp && (
              <div className="absolute inset-x-0 bottom-0 bg-ground/90 px-3 py-2 text-center">
                {room.cannotStart ? (
                  <p role="alert" className="text-ember">
                    {refusalText(room.cannotStart)}
                  </p>
                ) : (
                  <game.lineUp.Summary options={room.options} players={arrivedAt(room)} />
                )}
              </div>
            )}
          </div>
          <h1 className="text-center text-[2.6rem] leading-none">{t(`games.${gameId}.fullName`)}</h1>
          <Arrivals live={live} />
          <div className="flex items-stretch gap-3 *:min-h-14! *:text-show!">
            {hasRoom && <MoreSeats live={live} onStage />}
            <Button icon="settings" className="shrink-0" onClick={() => setSetting(true)}>
              {t("live.lobby.setUp")}
            </Button>
            <div className="grid grow *:px-2! *:text-show!">
              {you.host ? (
                <StartButton live={live} />
              ) : (
                <p className="self-center text-center text-muted">{t("live.lobby.hostStarts")}</p>
              )}
            </div>
          </div>
        </div>
      </main>
      {setting && (
        <Sheet
          large
          title={t("live.lobby.setUp")}
          notice={<Notice>{refusalText(live.refusal ?? room.cannotStart)}</Notice>}
          onClose={() => setSetting(false)}
        >
          <RulesAndSettings live={live} game={game} />
          <Members live={live} />
          <PhoneLink path={`/join/${code}`} onChoose={choose} />
        </Sheet>
      )}
    </TableFrame>
  );
}

/** Every place has room for the widest name. */
function layoutFor(seats: number): { grid: string; size: string; beside?: true } {
  if (seats <= 4) return { grid: "auto-cols-fr auto-rows-[12.5rem] grid-flow-col", size: "size-32" };
  if (seats <= 6) return { grid: "auto-rows-[10.2rem] grid-cols-3", size: "size-24" };
  return { grid: "auto-rows-[5.1rem] grid-cols-3 pl-4", size: "size-16", beside: true };
}

function Arrivals({ live }: { live: Live }): ReactNode {
  const t = useTranslations("live.members");
  const statusOf = useMemberStatus(live.room);
  const { members, players } = live.room;
  const { grid, size, beside } = layoutFor(players.max);
  return (
    <ol aria-label={t("title")} className={`grid gap-x-2 ${grid}`}>
      {members.map((member, seat) => (
        <li key={member.id} data-box className="animate-enter pt-2">
          <Figure
            seat={seat}
            name={live.nameOf(seat)}
            size={size}
            beside={beside}
            faded={member.invited || !member.present}
          >
            {member.ready && member.present ? (
              <Badge
                at="topRight"
                tone="candle"
                icon={member.bot ? "bot" : "check"}
                label={statusOf(member)}
              />
            ) : (
              <Badge
                at="topRight"
                icon={member.present && !member.invited ? "hourglass" : "offline"}
                label={statusOf(member)}
              />
            )}
            {member.host && <Badge at="topLeft" icon="host" label={t("host")} />}
          </Figure>
        </li>
      ))}
      {range(players.max - members.length, members.length).map((seat) => (
        <li key={seat} aria-hidden="true" className="pt-2">
          <span
            className={`${beside ? "" : "mx-auto"} grid place-items-center rounded-full border-2 border-dashed border-line text-4xl text-line ${size}`}
          >
            <Icon name="candle" />
          </span>
        </li>
      ))}
    </ol>
  );
}
