import type { RequestView } from "@nightkeeper/api";
import { isFast } from "@nightkeeper/table/limits";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useDeviceTimeZone } from "@/device/time-zone";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { News } from "./News";
import { Prompted } from "./Prompted";
import { namesById, namesOf, ownMember } from "./people";
import { useWaitText } from "./SitForm";
import type { Live } from "./useLiveTable";
import { VoteNotice } from "./Votes";

/** What has gone amiss at the table, each with the step that mends it. */
export function TableNotices({ live }: { live: Live }): ReactNode {
  const t = useTranslations("live.notices");
  const { room, stalled } = live;
  const waitText = useWaitText(room);
  const { ending, stage, you, members } = room;
  const others = members.filter((_, seat) => !you.seats.includes(seat));
  const stoodInFor = namesOf(others.filter(({ standIn }) => standIn));
  const ratedLast = namesOf(others.filter((member) => member.ratedLast));
  if (stalled) return <Notice tone="hint">{t("stalled")}</Notice>;
  return (
    <>
      {room.requests.map((request) => (
        <SeatRequest key={request.id} live={live} request={request} />
      ))}
      {room.allowed.map(({ id, member }) => (
        <Prompted key={id} text={waitText(member)} />
      ))}
      {stage === "playing" && stoodInFor && room.keptUntil === null && (
        <News about={stoodInFor} text={t("stoodInFor", { names: stoodInFor })} screen={you.screen} />
      )}
      {stage === "playing" && <OwnSeat live={live} />}
      {stage === "playing" && <HeldUp live={live} />}
      {room.votes.map((vote) => (
        <VoteNotice key={vote.motion} live={live} vote={vote} />
      ))}
      {ending?.reason === "stopped" && (
        <Prompted text={t("stopped", { names: namesById(room, ending.by) })} />
      )}
      {stage === "over" && you.ratedLast && <Prompted text={t("wasRatedLast")} />}
      {ratedLast && <Prompted text={t("othersRatedLast", { names: ratedLast })} />}
    </>
  );
}

/** A stage has no room to make, so they lie in its header, in place of the table's code. */
export function StageNotices({ live }: { live: Live }): ReactNode {
  return (
    <div
      data-floats
      data-notices
      className="absolute top-1 right-52 left-64 z-20 flex items-start gap-1 *:min-h-11 *:flex-1 *:py-0! *:text-show! empty:hidden **:leading-[1.1]!"
    >
      <TableNotices live={live} />
    </div>
  );
}

function SeatRequest({ live: { room, command }, request }: { live: Live; request: RequestView }): ReactNode {
  const t = useTranslations("live.notices");
  const answer = (allow: boolean) => (): void =>
    void command({ type: "answerRequest", request: request.id, allow });
  const cost = room.rated && room.stage === "playing" ? ` ${t("requestUnrates")}` : "";
  return (
    <Prompted text={t("request", { name: namesById(room, [request.member]) }) + cost}>
      <Button onClick={answer(false)}>{t("refuse")}</Button>
      <Button onClick={answer(true)}>{t("allow")}</Button>
    </Prompted>
  );
}

/** Why the viewer's seat, or the whole table, is not being played. */
function OwnSeat({ live: { room, command } }: { live: Live }): ReactNode {
  const t = useTranslations("live.notices");
  const format = useFormatter();
  const timeZone = useDeviceTimeZone();
  const { keptUntil, paused, you, members } = room;
  const me = ownMember(room);
  const standIn = you.seats.some((seat) => members[seat]?.standIn);
  const text = (): string | null => {
    if (keptUntil !== null && timeZone)
      return t("kept", { date: format.dateTime(keptUntil, { month: "long", day: "numeric", timeZone }) });
    if (standIn) return you.ratedLast ? `${t("standIn")} ${t("ratedLast")}` : t("standIn");
    if (paused === "idle") return t("idle");
    return me?.timedOut ? t("timedOut") : me?.away ? t("youAreAway") : null;
  };
  return (
    text() && (
      <Prompted text={text()}>
        {me && (
          <Button onClick={() => command({ type: "comeBack" })}>
            {t(standIn ? "takeSeatBack" : "here")}
          </Button>
        )}
      </Prompted>
    )
  );
}

/** For whoever can get the table going again. */
function HeldUp({ live: { room, game, command } }: { live: Live }): ReactNode {
  const t = useTranslations("live.notices");
  const { you, members, paused, timer } = room;
  const waitedFor = members.filter(
    ({ bot, standIn }, seat) => game?.asked.includes(seat) && !bot && !standIn && !you.seats.includes(seat),
  );
  const away = you.callsStandIns ? waitedFor.find(({ away }) => away) : undefined;
  // With no timer or a slow one, a phone in a pocket is no news.
  const mayPause = you.host && isFast(timer) && !paused;
  const slow =
    away ?? (mayPause ? waitedFor.find(({ present, timedOut }) => !present || timedOut) : undefined);
  const wait = (on: boolean): void => {
    // Wait and Resume take each other's place.
    guardAgainstDoubleTap();
    void command({ type: "wait", on });
  };
  return (
    <>
      {paused === "host" && (
        <Prompted text={t("waiting")}>
          {you.host && <Button onClick={() => wait(false)}>{t("resume")}</Button>}
        </Prompted>
      )}
      {slow && (
        <Prompted text={t(away ? "away" : "absent", { name: slow.name })}>
          {mayPause && <Button onClick={() => wait(true)}>{t("wait")}</Button>}
          {away && (
            <Button icon="bot" onClick={() => command({ type: "standIn", member: away.id })}>
              {t("askStandIn")}
            </Button>
          )}
        </Prompted>
      )}
    </>
  );
}
