"use client";

import type { BloodyInnLedger } from "@nightkeeper/engine/bloody-inn";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { HeardCountdown, JoinedFrame } from "@/features/companion/joined/JoinedFrame";
import { type Joined, JoinedRoute } from "@/features/companion/joined/JoinedRoute";
import { useCorrection } from "@/features/history/useCorrection";
import { StageHeadline } from "@/features/stage/StageHeadline";
import { useVenue } from "@/features/stage/venue";
import { InnFinal } from "../InnResult";
import { LatestLines } from "../ledger/Lines";
import { Players, whoseTurn } from "../ledger/Players";
import { useHeadline } from "../ledger/useDescribe";
import { OwnMoney } from "./OwnMoney";

type Props = { joined: Joined<BloodyInnLedger> };

const LedgerStage = dynamic(async () => (await import("./LedgerStage")).LedgerStage, { loading: () => null });

/** A ledger on a player's phone, or on a television. */
export function JoinedPage(): ReactNode {
  return <JoinedRoute module="bloody-inn/ledger" Table={Table} />;
}

function Table({ joined }: Props): ReactNode {
  const t = useTranslations("bloodyInn");
  const { view, nameOf, seat, followKey } = joined;
  const { result, season, day } = view.book;
  const history = useCorrection(followKey, result);
  return (
    <JoinedFrame joined={joined} status={t("progress", { season, day })}>
      {result ? (
        <main className="flex min-h-0 grow flex-col">
          <InnFinal {...{ result, nameOf }} corrected={history.standings} staged={joined.witnessed} silent />
        </main>
      ) : seat === null ? (
        <Mirror joined={joined} />
      ) : (
        <OwnMoney joined={joined} seat={seat} />
      )}
    </JoinedFrame>
  );
}

function Mirror({ joined }: Props): ReactNode {
  const { view, nameOf, heard } = joined;
  const { book } = view;
  const headline = useHeadline(book, nameOf);
  if (useVenue().onStage)
    return (
      <main className="flex min-h-0 grow flex-col pb-3">
        <div aria-live="polite">
          <StageHeadline timer={<HeardCountdown heard={heard} />}>{headline}</StageHeadline>
        </div>
        <LedgerStage joined={joined} />
      </main>
    );
  return (
    <main className="flex grow flex-col gap-3 pb-4">
      <div className="flex items-center justify-between gap-3">
        <h1 aria-live="polite" className="text-2xl">
          {headline}
        </h1>
        <HeardCountdown heard={heard} className="text-2xl text-candle data-urgent:text-ember" />
      </div>
      <Players {...{ book, nameOf }} chosen={whoseTurn(book)} />
      <LatestLines {...{ view, nameOf }} className="min-h-48" />
    </main>
  );
}
