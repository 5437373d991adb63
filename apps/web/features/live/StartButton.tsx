import { isSlow } from "@nightkeeper/table/limits";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import { namesOf } from "./people";
import type { Live } from "./useLiveTable";

/** The host's button in a lobby. In a rematch it names those who would be left out. */
export function StartButton({ live: { room, command } }: { live: Live }): ReactNode {
  const t = useTranslations("live.lobby");
  const { you, members, players } = room;
  const [asking, setAsking] = useState(false);
  const [usualTimer] = useState(room.timer);
  const late = members.filter(({ invited }) => invited);
  const missing = players.min - (members.length - late.length);
  const unready = members.filter(({ ready, host, invited }) => !ready && !host && !invited).length;
  // Nobody waits for someone who plays alone, so they get a timer only by choosing one here.
  const untimed =
    room.timer === usualTimer &&
    !isSlow(room.timer) &&
    you.seats.length > 0 &&
    members.every(({ bot }, seat) => bot || you.seats.includes(seat));
  const start = async (): Promise<void> => {
    if (untimed && missing <= 0) await command({ type: "setTimer", timer: "none" });
    await command({ type: "start" });
  };
  const press = (): void => {
    if (room.cannotStart) return;
    if (late.length === 0) void start();
    else if (missing <= 0) setAsking(true);
  };
  const label = (): string => {
    if (missing > 0 && late.length >= missing) return t("waitingForMore", { count: missing });
    if (missing > 0) return t("needMore", { count: missing });
    if (late.length > 0) return t("startWithout", { count: late.length });
    if (unready > 0) return t("startAnyway", { count: unready });
    return t(untimed && room.timer !== "none" ? "startUntimed" : "start");
  };
  return (
    <>
      <Button look="main" aria-disabled={missing > 0 || room.cannotStart !== null} onClick={press}>
        {label()}
      </Button>
      {asking && late.length > 0 && (
        <ConfirmSheet
          title={t("late.question")}
          action={t("start")}
          onConfirm={start}
          onClose={() => setAsking(false)}
        >
          <p>
            <b>{t("late.names", { names: namesOf(late) })}</b>
            <br />
            {t(room.lateSeats ? "late.canJoin" : "late.canWatch")}
          </p>
        </ConfirmSheet>
      )}
    </>
  );
}
