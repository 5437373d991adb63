import type { RoomView } from "@nightkeeper/api";
import { nameKey, normalizeText, refuse } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { usePreference } from "@/storage/preference";
import { Button } from "@/ui/Button";
import { LineForm } from "@/ui/LineForm";
import { Notice } from "@/ui/Notice";
import { Prompted } from "./Prompted";
import { namesById } from "./people";
import { player } from "./preferences";
import type { Live } from "./useLiveTable";
/** For someone at a table without a seat: a name is all it takes. */
export function SitForm({ live }: { live: Live }): ReactNode {
  const t = useTranslations("live");
  const refusalText = useRefusalText();
  const { room } = live;
  const remembered = usePreference(player).name;
  const [typed, setTyped] = useState<string>();
  const name = typed ?? remembered;
  const sit = async (): Promise<void> => {
    const maybeOwn = room.members.some(
      (member) => member.askable && nameKey(member.name) === nameKey(normalizeText(name)),
    );
    if (maybeOwn) return live.setRefusal(refuse("askForYourSeat"));
    if (await live.command({ type: "sit", name, portrait: player.get().portrait }))
      player.set({ name: normalizeText(name) });
  };
  return (
    <div className="flex flex-col gap-2">
      <Notice tone="hint">
        {room.you.lostSeat ? t("lostSeat") : room.you.late && room.stage === "playing" && t("late")}
      </Notice>
      {room.cannotSit ? (
        <Notice tone="hint">
          {refusalText(room.cannotSit)} {t("watching")}
        </Notice>
      ) : (
        <LineForm
          label={t("yourName")}
          action={t(room.stage === "lobby" ? "sit" : "sitNextCase")}
          value={name}
          onChange={setTyped}
          onSubmit={sit}
          autoFocus={room.stage === "lobby"}
          enterKeyHint="go"
        />
      )}
      <AskForSeat live={live} />
    </div>
  );
}

/** What an allowed request for a seat is still waiting for, and what would end the wait. */
export function useWaitText(room: RoomView): (member: string) => string {
  const t = useTranslations("live.askedTooSoon");
  const timers = room.timer === "none" ? "untimed" : room.paused ? "paused" : "running";
  return (member) => t(timers, { name: namesById(room, [member]) });
}

/** For a player on a new device: the seats that can be asked for, and what has come of asking. */
function AskForSeat({ live: { room, command } }: { live: Live }): ReactNode {
  const t = useTranslations("live");
  const refusalText = useRefusalText();
  const waitText = useWaitText(room);
  const { request } = room.you;
  if (request && !request.refused) {
    const { member, agreed, needed, waitsForAway } = request;
    const name = namesById(room, [member]);
    return (
      <Prompted text={waitsForAway && agreed > 0 ? waitText(member) : t("asked", { name, agreed, needed })}>
        <Button onClick={() => command({ type: "withdrawRequest" })}>{t("stopAsking")}</Button>
      </Prompted>
    );
  }
  return (
    <>
      <Notice tone="hint">{request?.refused && refusalText(refuse(request.refused))}</Notice>
      {room.members
        .filter(({ askable }) => askable)
        .map(({ id, name }) => (
          <Button key={id} icon="phone" onClick={() => command({ type: "askForSeat", member: id })}>
            {t("askForSeat", { name })}
          </Button>
        ))}
    </>
  );
}
