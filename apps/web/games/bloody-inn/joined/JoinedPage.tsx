"use client";

import { type BloodyInnLedger, keepsMoneyOnly } from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { JoinCode } from "@/features/companion/joined/JoinCode";
import { HeardCountdown, JoinedFrame } from "@/features/companion/joined/JoinedFrame";
import { type Joined, JoinedRoute } from "@/features/companion/joined/JoinedRoute";
import { useCorrection } from "@/features/history/useCorrection";
import { InnFinal } from "../InnResult";
import { LatestLines } from "../ledger/Lines";
import { Players, whoseTurn } from "../ledger/Players";
import { useHeadline } from "../ledger/useDescribe";
import { OwnMoney } from "./OwnMoney";

type Props = { joined: Joined<BloodyInnLedger> };

/** Rows that hold only money leave room to be read from the sofa. */
const ROOMY = "wide:w-3/4 wide:origin-left wide:scale-[1.333]";

/** A ledger on a player's phone, or on a television. */
export function JoinedPage(): ReactNode {
  return <JoinedRoute module="bloody-inn/ledger" Table={Table} />;
}

function Table({ joined }: Props): ReactNode {
  const t = useTranslations("bloodyInn");
  const { view, nameOf, seat, followKey } = joined;
  const { result, season, day } = view.book;
  const history = useCorrection(followKey, result);
  const [finishedOnArrival] = useState(result !== null);
  return (
    <JoinedFrame joined={joined} status={t("progress", { season, day })}>
      {result ? (
        <main className="flex grow flex-col">
          <InnFinal
            {...{ result, nameOf }}
            corrected={history.standings}
            staged={!finishedOnArrival}
            silent
          />
        </main>
      ) : seat === null ? (
        <Mirror joined={joined} />
      ) : (
        <OwnMoney joined={joined} seat={seat} />
      )}
    </JoinedFrame>
  );
}

function Mirror({ joined: { view, nameOf, heard, code } }: Props): ReactNode {
  const { book } = view;
  return (
    <main className="flex grow flex-col gap-3 pb-4 wide:grid wide:grid-cols-[3fr_2fr] wide:grid-rows-[auto_1fr_auto] wide:gap-x-10">
      <div className="flex items-center justify-between gap-3 wide:col-start-2 wide:pt-4">
        <h1 aria-live="polite" className="text-2xl wide:text-4xl">
          {useHeadline(book, nameOf)}
        </h1>
        <HeardCountdown heard={heard} className="text-2xl text-candle data-urgent:text-ember wide:text-5xl" />
      </div>
      <div className="wide:col-start-1 wide:row-span-3 wide:row-start-1 wide:self-center">
        <Players
          {...{ book, nameOf }}
          chosen={whoseTurn(book)}
          className={keepsMoneyOnly(book) ? ROOMY : ""}
        />
      </div>
      <LatestLines {...{ view, nameOf }} className="min-h-48 wide:min-h-0 wide:text-lg" />
      <JoinCode code={code} />
    </main>
  );
}
