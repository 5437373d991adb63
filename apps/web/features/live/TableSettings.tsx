import type { Timer } from "@nightkeeper/api";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "@/ui/Choice";
import { Toggle } from "@/ui/Toggle";
import { player } from "./preferences";
import type { Live } from "./useLiveTable";

const TIMERS: Timer[] = ["quick", "standard", "relaxed", "none"];
const SLOW_TIMERS: Timer[] = ["halfDay", "day", "threeDays"];

/** What the host decides about the table itself. */
export function TableSettings({ live: { room, command } }: { live: Live }): ReactNode {
  const t = useTranslations("live.settings");
  const setTimer = (timer: Timer): void => {
    // The next table may be in a room tonight.
    if (TIMERS.includes(timer)) player.set({ timer });
    void command({ type: "setTimer", timer });
  };
  return (
    <>
      <Choice
        legend={t("timer")}
        options={TIMERS.map((value) => ({ value, label: t(`timers.${value}`) }))}
        value={room.timer}
        onChange={setTimer}
        className="grid-cols-4 text-sm *:px-0"
      />
      <p className="-mt-1 text-sm text-muted">{t("timerHint")}</p>
      {room.way === "online" && (
        <Choice
          legend={t("overDays")}
          options={SLOW_TIMERS.map((value) => ({ value, label: t(`timers.${value}`) }))}
          value={room.timer}
          onChange={setTimer}
          className="grid-cols-3 text-sm"
        />
      )}
      {room.stage === "playing" && room.timer !== "none" && (
        <Toggle
          label={t("wait")}
          hint={t("waitHint")}
          checked={room.paused === "host"}
          onChange={(on) => command({ type: "wait", on })}
        />
      )}
      <fieldset disabled={room.hostLent} className="contents">
        <Toggle
          label={t("lock")}
          hint={t("lockHint")}
          checked={room.locked}
          onChange={(on) => command({ type: "lock", on })}
        />
        {room.stage === "lobby" && (
          <Toggle
            label={t("list")}
            hint={t("listHint")}
            checked={room.listed}
            onChange={(on) => command({ type: "list", on })}
          />
        )}
      </fieldset>
    </>
  );
}
