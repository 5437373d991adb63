import type { MemberView, RoomView } from "@nightkeeper/api";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { SeatMark } from "@/ui/SeatMark";
import { actionsFor, MemberActions } from "./MemberActions";
import { OwnPortrait } from "./OwnPortrait";
import type { Live } from "./useLiveTable";

function iconOf({ bot, standIn, present, ready }: MemberView, lobby: boolean): IconName {
  if (bot || standIn) return "bot";
  if (!present) return "offline";
  return ready || !lobby ? "check" : "hourglass";
}

export function useMemberStatus(room: RoomView): (member: MemberView) => string {
  const t = useTranslations("live.members");
  const live = useTranslations("live");
  return (member) => {
    if (room.removed.some(({ id }) => id === member.id)) return t("removed");
    if (member.left) return t(member.gone ? "gone" : "left");
    if (member.bot) {
      const level = t("bot", { level: live(`levels.${member.bot}`) });
      return member.temperament ? `${level} · ${live(`temperaments.${member.temperament}.name`)}` : level;
    }
    if (member.standIn) return t("standIn");
    if (member.invited) return t("invited");
    if (member.away) return t("absent");
    if (!member.present) return t("away");
    if (room.stage !== "lobby") return member.newcomer ? t("newcomer") : member.timedOut ? t("timedOut") : "";
    return t(member.local ? "local" : member.ready ? "ready" : "notReady");
  };
}

/** Who sits where, with what the viewer can do about each. */
export function Members({ live }: { live: Live }): ReactNode {
  const t = useTranslations("live.members");
  const all = useTranslations("live");
  const { room } = live;
  const [opened, open] = useState<string>();
  const lobby = room.stage === "lobby";
  const statusOf = useMemberStatus(room);
  return (
    <>
      <ol aria-label={t("title")} className="flex flex-col gap-1.5">
        {room.members.map((member, seat) => {
          const { id } = member;
          const name = live.nameOf(seat);
          const manageable = actionsFor(room, member, seat).length > 0;
          const role = member.host && t(room.hostLent ? "actingHost" : "host");
          return (
            <li key={id} className="animate-rise rounded-xl bg-raised pl-1.5">
              <div className="flex min-h-13 items-center gap-2">
                {lobby && room.you.seats.includes(seat) ? (
                  <OwnPortrait live={live} member={member} />
                ) : (
                  <SeatMark seat={seat} className="size-11 animate-enter" />
                )}
                <span className="min-w-0 grow py-1 leading-tight">
                  <b className="wide:text-xl">{name}</b>{" "}
                  {room.you.seats[0] === seat && <span className="text-sm text-candle">{t("you")}</span>}
                  <span className="block text-sm text-muted">
                    {[role, statusOf(member)].filter(Boolean).join(" · ")}
                  </span>
                  {member.temperament && (
                    <span className="block text-xs text-muted">
                      {all(`temperaments.${member.temperament}.hint`)}
                    </span>
                  )}
                </span>
                <Icon
                  name={iconOf(member, lobby)}
                  className={`text-xl text-candle ${manageable ? "" : "mr-13"}`}
                />
                {manageable && (
                  <IconButton
                    icon="more"
                    label={t("manage", { name })}
                    aria-expanded={opened === id}
                    onClick={() => open(opened === id ? undefined : id)}
                  />
                )}
              </div>
              {manageable && opened === id && <MemberActions live={live} member={member} seat={seat} />}
            </li>
          );
        })}
      </ol>
      <Removed live={live} />
    </>
  );
}

/** Whom the host has removed. Only the host is told. */
function Removed({ live: { room, command } }: { live: Live }): ReactNode {
  const t = useTranslations("live.members.removal");
  if (room.removed.length === 0) return null;
  return (
    <ul aria-label={t("list")} className="flex flex-col gap-1.5 text-sm">
      {room.removed.map(({ id, name }) => (
        <li key={id} className="flex items-center gap-2 pl-3">
          <span className="min-w-0 grow text-muted">{name ? t("removed", { name }) : t("someone")}</span>
          <Button
            icon="undo"
            className="shrink-0"
            onClick={() => command({ type: "liftRemoval", removed: id })}
          >
            {t("lift")}
          </Button>
        </li>
      ))}
    </ul>
  );
}
