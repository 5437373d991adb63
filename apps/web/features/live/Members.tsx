import type { Command, MemberView } from "@nightkeeper/api";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import type { Live } from "./useLiveTable";
/** Who sits where, with what the host can do about each. */
export function Members({ live }: { live: Live }): ReactNode {
  const t = useTranslations("live.members");
  const levels = useTranslations("live.levels");
  const { room } = live;
  const [opened, open] = useState<string>();
  const lobby = room.stage === "lobby";
  const statusOf = (member: MemberView): string => {
    if (member.bot) return t("bot", { level: levels(member.bot) });
    if (member.left) return t("left");
    if (member.standIn) return t("standIn");
    if (!member.present) return t("away");
    if (!lobby) return member.votedToEnd ? t("votedToEnd") : member.timedOut ? t("timedOut") : "";
    return t(member.local ? "local" : member.ready ? "ready" : "notReady");
  };
  return (
    <ol aria-label={t("title")} className="flex flex-col gap-1.5">
      {room.members.map((member, seat) => {
        const { id, name } = member;
        const act = (command: Command) => (): void => void live.command(command);
        const person = !member.bot && !member.left;
        return (
          <li key={id} className="animate-rise rounded-xl bg-raised pl-3">
            <div className="flex min-h-13 items-center gap-2">
              <SeatMark seat={seat} />
              <span className="min-w-0 grow py-1 leading-tight">
                <b className="wide:text-xl">{name}</b>{" "}
                {room.you.seats[0] === seat && <span className="text-sm text-candle">{t("you")}</span>}
                <span className="block text-sm text-muted">
                  {[member.host && t("host"), statusOf(member)].filter(Boolean).join(" · ")}
                </span>
              </span>
              <Icon
                name={
                  member.bot || member.standIn
                    ? "bot"
                    : !member.present
                      ? "offline"
                      : member.ready || !lobby
                        ? "check"
                        : "hourglass"
                }
                className={`text-xl text-candle ${room.you.host ? "" : "mr-3"}`}
              />
              {room.you.host && (
                <IconButton
                  icon="more"
                  label={t("manage", { name })}
                  aria-expanded={opened === id}
                  onClick={() => open(opened === id ? undefined : id)}
                />
              )}
            </div>
            {room.you.host && opened === id && (
              <div className="flex flex-wrap gap-1.5 pr-3 pb-3 text-sm">
                {lobby && seat > 0 && (
                  <Button icon="up" onClick={act({ type: "reorder", member: id, to: seat - 1 })}>
                    {t("up")}
                  </Button>
                )}
                {lobby && seat < room.members.length - 1 && (
                  <Button icon="down" onClick={act({ type: "reorder", member: id, to: seat + 1 })}>
                    {t("down")}
                  </Button>
                )}
                {person && !member.host && !member.local && (
                  <Button icon="host" onClick={act({ type: "makeHost", member: id })}>
                    {t("makeHost")}
                  </Button>
                )}
                {person && room.stage === "playing" && !member.standIn && (
                  <Button icon="bot" onClick={act({ type: "standIn", member: id })}>
                    {t("askStandIn")}
                  </Button>
                )}
                {!member.host && !member.left && room.stage !== "over" && (
                  <Button icon="leave" onClick={act({ type: "kick", member: id })}>
                    {t("kick")}
                  </Button>
                )}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
