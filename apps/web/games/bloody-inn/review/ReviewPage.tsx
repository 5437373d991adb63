"use client";

import type { Weighed } from "@nightkeeper/bots/review";
import { type BloodyInn, bloodyInn } from "@nightkeeper/engine/bloody-inn";
import { range, type Seat } from "@nightkeeper/engine/core";
import { proxy } from "comlink";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { PastTableRoute } from "@/features/replay/PastTableRoute";
import { type PastTable, usePastTable } from "@/features/replay/usePastTable";
import { BUILD } from "@/network/build";
import { useDraft } from "@/storage/useDraft";
import { LinkButton } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Page } from "@/ui/Page";
import { ProgressBar } from "@/ui/ProgressBar";
import { SeatMark } from "@/ui/SeatMark";
import { BotFailed } from "./BotFailed";
import { Findings } from "./Findings";
import { useBot } from "./useBot";

type Table = PastTable<BloodyInn>;

/** Each of one player's decisions, weighed against the hard bot's. */
export function ReviewPage(): ReactNode {
  return (
    <PastTableRoute lookup={usePastTable("bloody-inn/digital", bloodyInn)}>
      {(table) => <Review table={table} />}
    </PastTableRoute>
  );
}

function Review({ table }: { table: Table }): ReactNode {
  const t = useTranslations("bloodyInnReview");
  const all = useTranslations();
  const { match, nameOf, access, path } = table;
  const seats = range(match.players.length);
  const asked = useSearchParams().get("seat");
  const own = match.players.findIndex(({ you }) => you);
  const seat = seats.find((each) => String(each) === asked) ?? Math.max(0, own);
  const label = (each: Seat): ReactNode => (
    <>
      <SeatMark seat={each} /> <span className="truncate">{nameOf(each)}</span>
    </>
  );
  return (
    <Page
      title={t("title")}
      lead={t("lead")}
      actions={
        <LinkButton
          href={path}
          look="quiet"
          icon="history"
          aria-label={all("replay.toMatch")}
          className="text-lg"
        />
      }
    >
      {seats.length > 1 && (
        <Choice
          legend={t("whose")}
          hideLegend
          options={seats.map((value) => ({ value, label: label(value) }))}
          value={seat}
          onChange={(next) => history.replaceState(null, "", `?${access}&seat=${next}`)}
          className="grid-cols-2 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none"
        />
      )}
      <SeatReview key={`${match.id} ${seat}`} table={table} seat={seat} />
    </Page>
  );
}

function SeatReview({ table, seat }: { table: Table; seat: Seat }): ReactNode {
  // Kept for the last match, so that going to the board and back does not work it out again.
  const about = `${table.match.id} ${BUILD}`;
  const [kept, keep] = useDraft<{ about?: string; bySeat?: Record<Seat, Weighed[]> }>(
    "bloody-inn.review",
    {},
  );
  const bySeat = kept.about === about ? kept.bySeat : {};
  const weighed = bySeat?.[seat];
  if (weighed) return <Findings {...{ table, seat, weighed }} />;
  return (
    <Weighing
      table={table}
      seat={seat}
      onDone={(found) => keep({ about, bySeat: { ...bySeat, [seat]: found } })}
    />
  );
}

function Weighing({
  table,
  seat,
  onDone,
}: {
  table: Table;
  seat: Seat;
  onDone(weighed: Weighed[]): void;
}): ReactNode {
  const t = useTranslations("bloodyInnReview");
  const { states, entries } = table;
  const { bot, failed } = useBot();
  const [share, setShare] = useState(0);
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    void bot?.review(states, entries, seat, proxy(setShare)).then((weighed) => finish(weighed));
  }, [bot, states, entries, seat]);
  if (failed) return <BotFailed />;
  return (
    <div className="panel flex flex-col gap-2 p-4">
      <ProgressBar label={t("working")} percent={Math.floor(share * 100)} />
      <p className="text-sm text-muted">{t("workingHint")}</p>
    </div>
  );
}
