import type { Weighed } from "@nightkeeper/bots/review";
import { type BloodyInn, comesBack, faceOf, type InnMove, playerAt } from "@nightkeeper/engine/bloody-inn";
import { itemAt, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PastTable } from "@/features/replay/usePastTable";
import { LinkButton } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { LineChart } from "@/ui/LineChart";
import { Empty } from "@/ui/Waiting";
import { GuestCard } from "../GuestCard";
import { useMoveText } from "../live/Log";

const SHOWN = 3;

interface Subject {
  table: PastTable<BloodyInn>;
  seat: Seat;
}

/** The graph of the expected score, and the decisions that cost most. */
export function Findings({ table, seat, weighed }: Subject & { weighed: Weighed[] }): ReactNode {
  const t = useTranslations("bloodyInnReview");
  const mistakes = weighed.filter(({ mistake }) => mistake);
  const costliest = mistakes
    .toSorted((a, b) => (b.mistake?.francs ?? 0) - (a.mistake?.francs ?? 0))
    .slice(0, SHOWN);
  const score = itemAt(table.states, table.states.length - 1).inn.result?.wealth.at(-1)?.[seat];
  if (weighed.length === 0) return <Empty icon="candle">{t("nothing")}</Empty>;
  return (
    <div className="grid items-start gap-4 md:grid-cols-2">
      <div className="flex flex-col gap-2 md:sticky md:top-4">
        <LineChart
          title={t("chart")}
          labels={[...weighed.map(({ day }) => String(day)), ...(score === undefined ? [] : [t("end")])]}
          series={[
            {
              seat,
              name: table.nameOf(seat),
              values: [...weighed.map(({ expected }) => expected), ...(score === undefined ? [] : [score])],
            },
          ]}
          marks={costliest.map((each) => weighed.indexOf(each))}
          fromZero={false}
        />
        <p role="status">{t("summary", { decisions: weighed.length, mistakes: mistakes.length })}</p>
        <p className="text-sm text-muted">{t("method")}</p>
      </div>
      {costliest.length === 0 ? (
        <Empty icon="laurels">{t("flawless")}</Empty>
      ) : (
        <ol aria-label={t("costliest")} className="flex flex-col gap-3">
          {costliest.map((decision, index) => (
            <Costly key={decision.at} rank={index + 1} {...{ table, seat, decision }} />
          ))}
        </ol>
      )}
    </div>
  );
}

function Costly({ table, seat, decision, rank }: Subject & { decision: Weighed; rank: number }): ReactNode {
  const t = useTranslations("bloodyInnReview");
  const advice = useTranslations("bloodyInnLive.advice");
  const { at, day, played, best, mistake } = decision;
  const { inn } = itemAt(table.states, at);
  if (!mistake) return null;
  const { francs, harm, why, mostly } = mistake;
  const query = `${table.access}&at=${at}`;
  const action = inn.phase === "night" ? (inn.turn < inn.players.length ? "first" : "second") : "other";
  return (
    <li className="panel flex flex-col gap-2 p-3">
      <h2 className="flex items-center gap-2 text-xl">
        <span className="grid size-7 shrink-0 place-items-center rounded-full bg-blood font-sans text-base font-bold text-white">
          {rank}
        </span>
        <span className="grow">{t("when", { day, action })}</span>
        <span className="font-sans font-bold whitespace-nowrap text-ember">{t("cost", { francs })}</span>
      </h2>
      <Move {...{ table, seat, at }} move={played} label={t("played")} className="text-muted" />
      {harm && (
        <p className="flex gap-2 leading-snug">
          <Icon name="warning" className="mt-0.5 text-ember" />
          {t(`harms.${harm.kind}`, { count: harm.count, francs: harm.francs })}
        </p>
      )}
      <Move {...{ table, seat, at }} move={best} label={t("better")} className="text-candle" />
      <p className="flex gap-2 leading-snug">
        <Icon name="hint" className="mt-0.5 text-candle" />
        <span>
          {why.reason !== "routine" && advice(why.reason, { francs: why.francs })}
          {mostly && (
            <span className="block text-muted">
              {t(`mostly.${mostly.source}`, { francs: mostly.francs })}
            </span>
          )}
        </span>
      </p>
      <div className="grid grid-cols-[auto_1fr] gap-2 *:px-3! not-sm:text-sm sm:grid-cols-2">
        <LinkButton icon="peek" href={`/bloody-inn/replay?${query}`}>
          {t("see")}
        </LinkButton>
        <LinkButton
          icon="repeat"
          className="border-candle!"
          href={`/bloody-inn/practice?${query}&seat=${seat}`}
        >
          {t("try")}
        </LinkButton>
      </div>
    </li>
  );
}

function Move({
  table,
  seat,
  at,
  move,
  label,
  className,
}: Subject & { at: number; move: InnMove; label: string; className: string }): ReactNode {
  const t = useTranslations("bloodyInnReview.moves");
  const all = useTranslations();
  const moveText = useMoveText(table.nameOf, "cards");
  const { inn } = itemAt(table.states, at);
  const names = (cards: number[]): string =>
    cards.map((card) => all(`bloodyInn.cards.${faceOf(card).name}`)).join(", ");
  const text = (): string => {
    if (move.type === "lodge") return t("lodge", { room: move.room + 1 });
    if (move.type === "payFine") return t("payFine", { checks: move.checks });
    if (move.type === "dismiss") return t("dismiss", { cards: names(move.cards) });
    if (move.type === "lodgeRest" || move.type === "endNight" || move.type === "takeBack")
      return all(`bloodyInnLive.choices.${move.type}`);
    return moveText(seat, move);
  };
  const spent =
    "pay" in move ? move.pay.filter((card) => !comesBack(inn, playerAt(inn, seat), move.type, card)) : [];
  const [card] = "targets" in move ? move.targets : [];
  return (
    <div className="flex min-h-14 items-center gap-3 rounded-xl bg-raised py-1 pr-1.5 pl-3">
      <p className="min-w-0 grow leading-snug">
        <span className={`block text-xs font-bold ${className}`}>{label}</span>
        <b>{text()}</b>
        {spent.length > 0 && (
          <span className="text-sm text-muted">
            {" "}
            ({all("bloodyInnLive.log.spent", { cards: names(spent) })})
          </span>
        )}
      </p>
      {card !== undefined && (
        <span className="w-11 shrink-0">
          <GuestCard name={faceOf(card).name} palette={inn.options.ruleSet} />
        </span>
      )}
    </div>
  );
}
