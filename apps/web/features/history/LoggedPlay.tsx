import type { ShownMatch } from "@nightkeeper/api";
import { contestOf, readScore } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { withTrueMinus } from "@/i18n/numbers";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import { useGameText } from "../catalogue/useGameText";
import { usePlayerName } from "./words";

/** A play of which we know only what its host wrote down. */
export function LoggedPlay({ match }: { match: ShownMatch }): ReactNode {
  const t = useTranslations("plays");
  const common = useTranslations("common");
  const { scoreOf } = useGameText();
  const playerName = usePlayerName();
  const { game, players, log } = match;
  const contest = contestOf(log?.wonBy, players);
  const ranked = [...players.entries()].sort(
    ([, a], [, b]) => a.place - b.place || (a.team ?? "").localeCompare(b.team ?? ""),
  );
  const isPlaced = contest === "rivals" && log?.wonBy !== "teams";
  return (
    <>
      <div className="flex flex-col gap-2">
        {contest !== "rivals" && (
          <p className="font-title text-2xl text-candle">
            {contest === "undecided"
              ? t("noWinner")
              : t(players.some(({ won }) => won) ? "together.won" : "together.lost")}
          </p>
        )}
        <ol aria-label={common("standings")} className="flex flex-col gap-2">
          {ranked.map(([seat, player]) => (
            <li
              key={seat}
              className={`flex items-center gap-3 rounded-2xl border px-3 py-2 ${player.won ? "border-candle bg-[#3d2b12]" : "border-line/70 bg-panel"}`}
            >
              <span className="relative -mx-1.5 grid size-8 shrink-0 place-items-center font-bold text-candle">
                {player.won && <Icon name="laurels" className="absolute size-8" />}
                {isPlaced
                  ? player.place
                  : player.won && (
                      <span className="sr-only">{t("hasWon", { name: playerName(player, match) })}</span>
                    )}
              </span>
              <SeatMark seat={seat} className="size-11" />
              <span className="min-w-0 grow leading-tight">
                <b className="block text-lg">{playerName(player, match)}</b>
                <span className="text-sm text-muted">
                  {[
                    player.team && t("team", { team: player.team }),
                    player.role,
                    player.first && t("pad.goesFirst"),
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
              <b className="shrink-0 text-2xl tabular-nums">{scoreOf(game, player.score)}</b>
            </li>
          ))}
        </ol>
      </div>
      <div className="flex min-w-0 flex-col gap-3 empty:hidden">
        {log?.variant && <p className="text-muted">{log.variant}</p>}
        {log?.note && <p className="parchment rounded-2xl p-3 whitespace-pre-line">{log.note}</p>}
        {log?.sheet && log.sheet.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          <section tabIndex={0} aria-label={common("titles.pad")} className="panel overflow-x-auto p-2">
            <table className="w-full text-center whitespace-nowrap tabular-nums **:px-1 **:py-1">
              <thead className="text-sm">
                <tr>
                  <td />
                  {[...players.entries()].map(([seat, player]) => (
                    <th key={seat} scope="col" className="max-w-12 truncate sm:max-w-24">
                      {playerName(player, match)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {[...log.sheet.entries()].map(([row, { label, cells }]) => (
                  <tr key={row} className="border-t border-line/60">
                    <th scope="row" className="text-left text-sm font-normal text-muted">
                      {label || t("pad.round", { round: row + 1 })}
                    </th>
                    {[...cells.map(readScore).entries()].map(([seat, score]) => (
                      <td key={seat}>{score !== null && withTrueMinus(score)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        )}
      </div>
    </>
  );
}
