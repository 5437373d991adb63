import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import type { Live } from "./useLiveTable";

function Prompted({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div
      role="status"
      className="flex flex-wrap items-center justify-end gap-2 rounded-xl border border-candle/40 bg-[#33260f] px-3 py-2 text-candle"
    >
      <span className="grow basis-40 leading-snug">{text}</span>
      {children}
    </div>
  );
}

/** What has gone amiss at the table, each with the step that mends it. */
export function TableNotices({
  live: { room, game, connected, stalled, command },
}: {
  live: Live;
}): ReactNode {
  const t = useTranslations("live.notices");
  const common = useTranslations("common");
  const { you, members } = room;
  const me = members[you.seats[0] ?? -1];
  const playing = room.stage === "playing";
  const comeBack = (label: string): ReactNode => (
    <Button onClick={() => command({ type: "comeBack" })}>{label}</Button>
  );
  const holdingUp = members.find(
    (member, seat) =>
      game?.asked.includes(seat) &&
      !member.standIn &&
      !member.bot &&
      !you.seats.includes(seat) &&
      (!member.present || member.timedOut),
  );
  const voters = members.filter(({ votedToEnd }) => votedToEnd);

  if (!connected) return <Notice tone="hint">{common("reconnecting")}</Notice>;
  if (stalled) return <Notice tone="hint">{t("stalled")}</Notice>;
  return (
    <>
      {room.requests.map(({ id, member }) => (
        <Prompted
          key={id}
          text={t("request", { name: members.find((each) => each.id === member)?.name ?? "" })}
        >
          <Button onClick={() => command({ type: "answerRequest", request: id, allow: false })}>
            {t("refuse")}
          </Button>
          <Button onClick={() => command({ type: "answerRequest", request: id, allow: true })}>
            {t("allow")}
          </Button>
        </Prompted>
      ))}
      {playing && me?.standIn && <Prompted text={t("standIn")}>{comeBack(t("takeSeatBack"))}</Prompted>}
      {playing && !me?.standIn && (room.paused === "idle" || me?.timedOut) && (
        <Prompted text={t(room.paused === "idle" ? "idle" : "timedOut")}>
          {me && comeBack(t("here"))}
        </Prompted>
      )}
      {playing && room.paused === "host" && (
        <Prompted text={t("waiting")}>
          {you.host && <Button onClick={() => command({ type: "wait", on: false })}>{t("resume")}</Button>}
        </Prompted>
      )}
      {playing && you.host && holdingUp && !room.paused && (
        <Prompted text={t("absent", { name: holdingUp.name })}>
          {room.timer !== "none" && (
            <Button onClick={() => command({ type: "wait", on: true })}>{t("wait")}</Button>
          )}
          <Button icon="bot" onClick={() => command({ type: "standIn", member: holdingUp.id })}>
            {t("askStandIn")}
          </Button>
        </Prompted>
      )}
      {playing && voters.length > 0 && (
        <Prompted text={t("votes", { names: voters.map(({ name }) => name).join(", ") })}>
          {me && (
            <Button onClick={() => command({ type: "voteToEnd", on: !me.votedToEnd })}>
              {t(me.votedToEnd ? "withdraw" : "agree")}
            </Button>
          )}
        </Prompted>
      )}
    </>
  );
}
