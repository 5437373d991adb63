import type { HomeEntry } from "@nightkeeper/api";
import { seatLabel } from "@nightkeeper/engine/core";
import { isSlow, reminderLead } from "@nightkeeper/table/limits";
import Link from "next/link";
import { useFormatter, useNow, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useDeviceTimeZone } from "@/device/time-zone";
import { Icon } from "@/ui/Icon";
import { useCatalogue } from "../catalogue/useCatalogue";
import { useScoreText } from "../catalogue/useScoreText";
import type { ListedTable } from "../companion/useRecords";

export function MatchLink({ table }: { table: ListedTable }): ReactNode {
  const t = useTranslations("home");
  const common = useTranslations("common");
  const format = useFormatter();
  const games = useTranslations("games");
  const scoreText = useScoreText();
  const { game, path } = useCatalogue().tablePages[table.module];
  const winners = table.result?.standings
    .filter(({ place }) => place === 1)
    // Whoever has deleted their account has left no name.
    .map(({ seat }) => table.names[seat] || seatLabel(seat));
  const timeZone = useDeviceTimeZone();
  return (
    <Link
      href={`${path}?table=${table.id}`}
      prefetch={false}
      className={`panel flex h-full items-center gap-3 p-3 hover:border-muted ${winners ? "" : "border-candle/60"}`}
    >
      <Icon
        name={winners ? (winners.length > 0 ? "laurels" : "stop") : "hourglass"}
        className="text-3xl text-candle"
      />
      <span className="min-w-0 grow leading-snug">
        <span className="block font-bold">
          {games(`${game}.name`)}
          {table.yourTurn && (
            <span className="ml-2 rounded-full bg-blood px-2 py-0.5 text-sm whitespace-nowrap text-white">
              {common("yourTurn")}
            </span>
          )}
          {winners && (
            <span className="font-normal text-candle">
              {" "}
              ·{" "}
              {table.live?.stage === "abandoned"
                ? t("ended")
                : table.names.length === 1
                  ? t("solo", { score: scoreText(game, table.result?.standings[0]?.score ?? 0) })
                  : table.result?.stoppedEarly && winners.length === table.result.standings.length
                    ? t("stopped")
                    : t("wonBy", { names: winners.join(", ") })}
            </span>
          )}
        </span>
        <span className="block text-sm">{table.names.filter(Boolean).join(", ")}</span>
        {table.live && <LiveStatus live={table.live} />}
        <span className="block min-h-5 text-sm text-muted">
          {timeZone &&
            format.dateTime(table.updatedAt, { dateStyle: "medium", timeStyle: "short", timeZone })}
          {table.unsent && ` · ${t("unsent")}`}
        </span>
      </span>
      <Icon name="next" />
    </Link>
  );
}

/** The one thing about a live table that its player most needs to know before opening it. */
function LiveStatus({ live }: { live: HomeEntry }): ReactNode {
  const t = useTranslations("home.live");
  const format = useFormatter();
  const timeZone = useDeviceTimeZone();
  const now = useNow({ updateInterval: 30_000 }).getTime();
  const text = (): string | undefined => {
    if (live.missedEnd) return t(live.ending === "expired" ? "expired" : "missedEnd");
    if (live.keptUntil !== null && timeZone)
      return t("kept", {
        date: format.dateTime(live.keptUntil, { month: "long", day: "numeric", timeZone }),
      });
    if (live.seatAsked) return t("seatAsked");
    if (live.standIn) return t("standIn");
    if (live.voteOpen) return t("voteOpen");
    // The server's minute may not be the browser's, so this waits for the browser.
    if (live.endsAt !== null && isSlow(live.timer) && timeZone) {
      const minutes = Math.max(1, Math.round((live.endsAt - now) / 60_000));
      const left =
        minutes < 90 ? t("minutesLeft", { minutes }) : t("hoursLeft", { hours: Math.round(minutes / 60) });
      return live.endsAt - now <= reminderLead(live.timer) ? t("short", { left }) : left;
    }
    return live.stage === "lobby" ? t(live.invited ? "invited" : "lobby") : undefined;
  };
  return <span className="block text-sm text-candle">{text()}</span>;
}
