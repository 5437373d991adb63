import type { Command, MemberView, RoomView } from "@nightkeeper/api";
import { TEMPERAMENTS } from "@nightkeeper/bots/levels";
import { normalizeText } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import type { IconName } from "@/ui/icon-set";
import { LineForm } from "@/ui/LineForm";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { isTrueHost, otherPlayers } from "./people";
import { player } from "./preferences";
import type { Live } from "./useLiveTable";

const ICONS = {
  rename: "edit",
  up: "up",
  down: "down",
  makeHost: "host",
  askStandIn: "bot",
  kick: "leave",
} as const satisfies Record<string, IconName>;
type Action = keyof typeof ICONS;

/** What the viewer can do about a seat. Nothing is offered that the table would refuse. */
export function actionsFor(room: RoomView, member: MemberView, seat: number): Action[] {
  const { stage, you, members, rated } = room;
  const [lobby, playing, host] = [stage === "lobby", stage === "playing", isTrueHost(room)];
  const own = you.seats.includes(seat);
  const person = !member.bot && !member.left;
  const removable = lobby || (playing && (!rated || member.away || member.newcomer));
  const mayStandIn = own ? otherPlayers(room).length > 0 : member.away && you.callsStandIns;
  const offered: Record<Action, boolean> = {
    rename: own && (lobby || playing),
    up: host && lobby && seat > 0,
    down: host && lobby && seat < members.length - 1,
    makeHost: host && person && !member.host && !member.local && !member.invited,
    askStandIn: playing && person && !member.standIn && !member.newcomer && mayStandIn,
    kick: !member.host && !member.left && ((host && removable) || (you.host && lobby && member.bot !== null)),
  };
  // The keys of a constant.
  return (Object.keys(ICONS) as Action[]).filter((action) => offered[action]);
}

interface Props {
  live: Live;
  member: MemberView;
  seat: number;
}

export function MemberActions({ live, member, seat }: Props): ReactNode {
  const t = useTranslations("live.members");
  const temperaments = useTranslations("live.temperaments");
  const [sheet, setSheet] = useState<"rename" | "makeHost" | "kick">();
  const { room, command } = live;
  const { id, name } = member;
  const close = (): void => setSheet(undefined);
  const commands: Record<Exclude<Action, "rename">, Command> = {
    up: { type: "reorder", member: id, to: seat - 1 },
    down: { type: "reorder", member: id, to: seat + 1 },
    makeHost: { type: "makeHost", member: id },
    askStandIn: { type: "standIn", member: id },
    kick: { type: "kick", member: id },
  };
  const keepsOut = !member.bot && !member.local && !member.invited;
  const act = (action: Action): void => {
    if (
      action === "rename" ||
      action === "makeHost" ||
      (action === "kick" && (keepsOut || room.stage !== "lobby"))
    )
      setSheet(action);
    else void command(commands[action]);
  };
  return (
    <div className="flex flex-wrap gap-1.5 pr-3 pb-3 text-sm">
      {member.temperament && room.stage === "lobby" && (
        <div className="w-full">
          <Choice
            legend={temperaments("title")}
            hideLegend
            options={TEMPERAMENTS.map((value) => ({ value, label: temperaments(`${value}.name`) }))}
            value={member.temperament}
            onChange={(temperament) => command({ type: "setTemperament", member: id, temperament })}
            className="grid-cols-2"
          />
        </div>
      )}
      {actionsFor(room, member, seat).map((action) => (
        <Button key={action} icon={ICONS[action]} onClick={() => act(action)}>
          {t(action === "kick" && member.invited ? "stopWaiting" : action)}
        </Button>
      ))}
      {sheet === "rename" && <RenameSheet live={live} member={member} onClose={close} />}
      {sheet === "makeHost" && (
        <ConfirmSheet
          title={t("hosting.question", { name })}
          action={t("makeHost")}
          onConfirm={() => command(commands.makeHost)}
          onClose={close}
        >
          <p>{t("hosting.text")}</p>
        </ConfirmSheet>
      )}
      {sheet === "kick" && (
        <ConfirmSheet
          title={t("removal.question", { name })}
          action={t("kick")}
          onConfirm={() => command(commands.kick)}
          onClose={close}
        >
          <p>
            {room.stage === "playing" && !member.newcomer && t("removal.standIn")}{" "}
            {keepsOut && t("removal.text")}
          </p>
        </ConfirmSheet>
      )}
    </div>
  );
}

function RenameSheet({ live, member, onClose }: Omit<Props, "seat"> & { onClose(): void }): ReactNode {
  const t = useTranslations("live");
  const refusalText = useRefusalText();
  const [name, setName] = useState(member.name);
  const save = async (): Promise<void> => {
    if (!(await live.command({ type: "rename", member: member.id, name }))) return;
    if (!member.local) player.set({ name: normalizeText(name) });
    onClose();
  };
  return (
    <Sheet title={t("members.rename")} onClose={onClose}>
      <LineForm
        label={t("yourName")}
        action={t("members.save")}
        value={name}
        onChange={setName}
        onSubmit={save}
      />
      <Notice>{refusalText(live.refusal)}</Notice>
    </Sheet>
  );
}
