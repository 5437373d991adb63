import type { Companion, Overview } from "@nightkeeper/api";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";

/** Wins as a bar, with a line where luck alone would have ended it. Both are shares of `full`. */
function LuckBar({ wins, expected, full }: { wins: number; expected: number; full: number }): ReactNode {
  return (
    <span className="relative mt-1 block h-3 rounded-full bg-ground">
      <span
        style={{ width: `${(wins / full) * 100}%` }}
        className={`block h-full rounded-full ${wins >= expected ? "bg-candle" : "bg-[#a3875f]"}`}
      />
      <span
        style={{ left: `${(expected / full) * 100}%` }}
        className="absolute -inset-y-1 -ml-0.5 w-1 rounded-full bg-white outline-2 outline-panel"
      />
    </span>
  );
}

export function Luck({ rivals: { plays, wins, expected } }: Pick<Overview, "rivals">): ReactNode {
  const t = useTranslations("history.statistics");
  const format = useFormatter();
  return (
    <figure className="panel flex flex-col gap-2 p-3">
      <figcaption className="font-semibold">{t("luck")}</figcaption>
      <p className="font-title text-3xl text-candle">
        {t("times", { times: format.number(wins / expected, { maximumFractionDigits: 2 }) })}
      </p>
      <LuckBar wins={wins} expected={expected} full={plays} />
      <p className="text-sm text-muted">
        {t("luckText", { plays, wins, expected: format.number(expected, { maximumFractionDigits: 1 }) })}
      </p>
    </figure>
  );
}

export function Streaks({ streaks: { current, longest, recent } }: Pick<Overview, "streaks">): ReactNode {
  const t = useTranslations("history.statistics");
  return (
    <figure className="panel flex flex-col gap-2 p-3">
      <figcaption className="font-semibold">{t("streaks")}</figcaption>
      <p
        role="img"
        aria-label={t("recent", { plays: recent.length, wins: recent.filter(Boolean).length })}
        className="grid grid-cols-10 gap-1"
      >
        {[...recent.entries()].map(([index, won]) => (
          <span
            key={index}
            className={`grid h-7 place-items-center rounded-lg ${won ? "bg-candle text-ink" : "bg-ground text-line"}`}
          >
            <Icon name={won ? "host" : "minus"} />
          </span>
        ))}
      </p>
      <p className="text-sm text-muted">{t("streaksText", { current, longest })}</p>
    </figure>
  );
}

const PEOPLE_SHOWN = 12;

interface CompanyProps {
  people: Companion[];
  /** Set if only so many plays were looked at. */
  latest: number | null;
}

/** Those who play most, by how far they are ahead of their luck. */
export function Table({ people, latest }: CompanyProps): ReactNode {
  const t = useTranslations("history.statistics");
  const format = useFormatter();
  const shown = people.slice(0, PEOPLE_SHOWN).sort((a, b) => b.wins - b.expected - (a.wins - a.expected));
  return (
    <figure className="panel flex flex-col gap-2.5 p-3">
      <figcaption className="font-semibold">{t("table")}</figcaption>
      {[...shown.entries()].map(([index, { name, plays, wins, expected, isSubject }]) => (
        <div key={index}>
          <p className={`flex justify-between gap-3 text-sm ${isSubject ? "font-bold text-candle" : ""}`}>
            {name}
            <b className="shrink-0 tabular-nums">
              {t("winsOf", { wins, plays })} (
              {format.number(wins - expected, { maximumFractionDigits: 1, signDisplay: "exceptZero" })})
            </b>
          </p>
          <LuckBar wins={wins} expected={expected} full={plays} />
        </div>
      ))}
      <p className="text-sm text-muted">
        {t("tableText")} {latest && t("latest", { latest })}
      </p>
    </figure>
  );
}

export function Rivals({ people, latest }: CompanyProps): ReactNode {
  const t = useTranslations("history.statistics");
  const rivals = people.filter(({ ahead, behind }) => ahead + behind > 0).slice(0, PEOPLE_SHOWN);
  const [worst] = rivals.toSorted((a, b) => b.behind - b.ahead - (a.behind - a.ahead));
  if (!worst) return null;
  return (
    <figure className="panel flex flex-col gap-2 p-3">
      <figcaption className="font-semibold">{t("headToHead")}</figcaption>
      {worst.behind > worst.ahead && (
        <p className="flex items-center gap-2 text-ember">
          <Icon name="kill" className="text-xl" />{" "}
          {t("nemesis", { name: worst.name, behind: worst.behind, plays: worst.ahead + worst.behind })}
        </p>
      )}
      {[...rivals.entries()].map(([index, { name, ahead, behind }]) => (
        <div key={index}>
          <p className="flex justify-between gap-3 text-sm">
            {name} <b className="shrink-0 tabular-nums">{t("record", { ahead, behind })}</b>
          </p>
          <div className="mt-0.5 flex h-2.5 overflow-hidden rounded-full bg-blood">
            <div style={{ width: `${(ahead / (ahead + behind)) * 100}%` }} className="bg-candle" />
          </div>
        </div>
      ))}
      {latest && <p className="text-sm text-muted">{t("latest", { latest })}</p>}
    </figure>
  );
}
