"use client";

import type { NarratedScreen } from "@nightkeeper/api";
import { itemAt } from "@nightkeeper/engine/core";
import { isScored, outcomesOf, type Pad, readScore, totalsOf } from "@nightkeeper/engine/logged";
import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ComponentType, type ReactNode, useState } from "react";
import { useWakeLock } from "@/device/useWakeLock";
import { useWide } from "@/device/useWide";
import { withTrueMinus } from "@/i18n/numbers";
import { isMissing } from "@/network/rpc";
import { useSocket } from "@/network/useSocket";
import { DeadEnd } from "@/ui/DeadEnd";
import { colourOf, Face } from "@/ui/Face";
import { Icon } from "@/ui/Icon";
import { Loading } from "@/ui/Loading";
import { Portraits } from "@/ui/SeatMark";
import { TableFrame } from "@/ui/TableFrame";
import { Podium } from "../../results/Podium";
import { Fitted } from "./Fitted";
import { isBlank, isByRounds } from "./kept-pad";
import type { Mirrored } from "./mirror";

const MOST_IN_COLUMNS = 8;
const MOST_ON_A_PODIUM = 12;
const ROWS_SHOWN = 8;

type Standing = Pad["players"][number] & { seat: number; score: number; place: number; won: boolean };

function standingsOf({ players, rows, wonBy, outcomes }: Pad): Standing[] {
  const totals = totalsOf(rows, players.length).map((score) => ({ score }));
  const soFar = outcomesOf(isScored(wonBy) ? wonBy : "highest", totals);
  return players.map((player, seat) => ({
    ...player,
    seat,
    score: totals[seat]?.score ?? 0,
    ...(outcomes?.[seat] ?? itemAt(soFar, seat)),
  }));
}

export interface NarratedProps {
  shown: NarratedScreen;
  code: string;
  connected: boolean;
}

/** A television's view of a score pad, or a phone's. `Narrated` takes over while that device runs a script. */
export function PadScreen({ Narrated }: { Narrated: ComponentType<NarratedProps> }): ReactNode {
  const t = useTranslations("plays");
  const common = useTranslations("common");
  const { code } = useParams<{ code: string }>();
  const [pad, setPad] = useState<Mirrored | null>();
  const wide = useWide();
  useWakeLock();
  const { connected } = useSocket((socket) =>
    socket.pads.watch.subscribe(
      { code },
      { onData: setPad, onError: (error) => isMissing(error) && setPad(null) },
    ),
  );
  if (pad === undefined) return <Loading />;
  if (pad === null) return <DeadEnd icon="screen" title={t("pad.gone")} text={t("pad.goneText")} />;

  if ("broadcast" in pad) return <Narrated shown={pad} code={code} connected={connected} />;

  const standings = standingsOf(pad);
  const byPlace = standings.toSorted((a, b) => a.place - b.place);
  const winners = standings.filter(({ won }) => won).map(({ name }) => name);
  const headline = (): string | null => {
    if (!connected) return common("reconnecting");
    if (!pad.outcomes)
      return pad.first === null ? null : t("pad.first", { name: pad.players[pad.first]?.name ?? "" });
    if (pad.wonBy === "together") return t(winners.length > 0 ? "together.won" : "together.lost");
    return winners.length > 0 ? t("winners", { names: winners.join(", ") }) : null;
  };
  const body = (): ReactNode => {
    if (wide && pad.outcomes && isScored(pad.wonBy) && standings.length <= MOST_ON_A_PODIUM)
      return (
        <Portraits value={pad.players.map(({ portrait }) => portrait)}>
          <Podium
            standings={byPlace}
            shown={standings.length}
            counts
            nameOf={(seat) => pad.players[seat]?.name ?? ""}
            scoreOf={withTrueMinus}
          />
        </Portraits>
      );
    return wide && standings.length <= MOST_IN_COLUMNS ? (
      <Columns pad={pad} standings={standings} />
    ) : (
      <Ranking standings={byPlace} />
    );
  };
  return (
    <TableFrame
      stage={wide}
      status={null}
      actions={<span className="px-2 font-bold tracking-widest text-muted">{code}</span>}
    >
      <main className="flex min-h-0 grow flex-col gap-3 pb-4 stage:-mt-10">
        <div className="mx-auto max-w-full text-center stage:max-w-[60rem]">
          <h1 className="truncate pb-1 text-3xl stage:text-5xl">{pad.title}</h1>
          <p role="status" className="min-h-[1.3em] truncate font-semibold text-candle stage:text-2xl">
            {headline()}
          </p>
        </div>
        <div className="min-h-0 grow">{body()}</div>
      </main>
    </TableFrame>
  );
}

/** The pad itself, with as many of its latest rows as fit. */
function Columns({ pad, standings }: { pad: Pad; standings: Standing[] }): ReactNode {
  const t = useTranslations("plays.pad");
  const reached = pad.rows.findLastIndex((row) => !isBlank(row)) + 1;
  const end = isByRounds(pad) ? reached : Math.max(reached, ROWS_SHOWN);
  const rows = [...pad.rows.entries()].slice(Math.max(0, end - ROWS_SHOWN), end);
  return (
    <table
      className="mx-auto table-fixed text-center"
      style={{ width: `min(100%, ${10 + standings.length * 14}rem)` }}
    >
      <thead>
        <tr>
          <td className="w-36" />
          {standings.map(({ name, portrait, score, won }) => (
            <th key={name} scope="col" className="px-1.5 pb-3">
              <Face
                portrait={portrait}
                className={`size-24 transition-shadow ${won ? "shadow-[0_0_2rem_0.5rem_#edbb5f99]" : ""}`}
              />
              <span style={{ color: colourOf(portrait) }} className="my-1.5 block truncate text-2xl">
                {name}
              </span>
              <span
                key={score}
                data-total
                className={`block animate-pop rounded-2xl py-1 text-6xl tabular-nums ${won ? "bg-candle text-ink" : "bg-raised"}`}
              >
                <Fitted>{withTrueMinus(score)}</Fitted>
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="text-2xl">
        {rows.map(([index, { label, cells }]) => (
          <tr key={index} className="border-t border-line/60">
            <th scope="row" className="truncate py-1.5 text-left text-xl font-normal text-muted">
              {label || t("round", { round: index + 1 })}
            </th>
            {standings.map(({ name, seat }) => {
              const score = readScore(cells[seat] ?? "");
              return (
                <td key={name} className="truncate font-semibold tabular-nums">
                  {score !== null && withTrueMinus(score)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Ranking({ standings }: { standings: Standing[] }): ReactNode {
  const common = useTranslations("common");
  const columns = Math.ceil(standings.length / 10);
  return (
    <ol
      aria-label={common("standings")}
      style={{ gridTemplateRows: `repeat(${Math.ceil(standings.length / columns)}, auto)` }}
      className="mx-auto grid gap-1.5 stage:auto-cols-[minmax(0,32rem)] stage:grid-flow-col stage:justify-center stage:gap-x-4 stage:text-2xl"
    >
      {standings.map(({ name, portrait, score, place, won }) => (
        <li
          key={name}
          className={`flex min-w-0 items-center gap-3 rounded-2xl px-3 py-1 font-bold ${won ? "bg-[#54390f]" : "bg-raised"}`}
        >
          <span className="w-9 shrink-0 text-center whitespace-nowrap text-candle">
            {won ? <Icon name="laurels" /> : place}
          </span>
          <Face portrait={portrait} className="size-10" />
          <span className="grow truncate">{name}</span>
          <span data-total className="shrink-0 text-2xl tabular-nums stage:text-3xl">
            {withTrueMinus(score)}
          </span>
        </li>
      ))}
    </ol>
  );
}
