"use client";

import type { LastNightCompanion } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { JoinCode } from "@/features/companion/joined/JoinCode";
import { HeardCaption, HeardCountdown, JoinedFrame } from "@/features/companion/joined/JoinedFrame";
import { type Joined, JoinedRoute } from "@/features/companion/joined/JoinedRoute";
import { useCorrection } from "@/features/history/useCorrection";
import { CaseRing } from "../companion/CaseRing";
import { StepGuide } from "../companion/StepGuide";
import { useHeadline, useProgress } from "../companion/step-words";
import { FinalScore } from "../FinalScore";
import { OwnPoints } from "./OwnPoints";

type Props = { joined: Joined<LastNightCompanion> };

/** A narrated table on a player's phone, or on a television. */
export function JoinedPage(): ReactNode {
  return <JoinedRoute module="last-night/companion" Table={Table} />;
}

function Table({ joined }: Props): ReactNode {
  const { view, nameOf, followKey } = joined;
  const { result, players, seated } = view;
  const history = useCorrection(followKey, result);
  const [finishedOnArrival] = useState(result !== null);
  return (
    <JoinedFrame joined={joined} status={useProgress(view)}>
      {result ? (
        <main className="flex grow flex-col">
          <FinalScore
            {...{ result, players, seated, nameOf }}
            corrected={history.standings}
            staged={!finishedOnArrival}
            silent
          >
            {null}
          </FinalScore>
        </main>
      ) : (
        <Step joined={joined} />
      )}
    </JoinedFrame>
  );
}

function Step({ joined }: Props): ReactNode {
  const { view, nameOf, heard, seat, code } = joined;
  const t = useTranslations("lastNightCompanion");
  const { name } = view.step;
  const countdown = heard?.broadcast?.countdown && (
    <>
      {name !== "testimony" && (
        <span className="text-muted">{t(name === "draft" ? "draft.until" : "untilNight")}</span>
      )}
      <HeardCountdown heard={heard} className="text-[13cqw]" />
    </>
  );
  return (
    <main className="mx-auto flex w-full max-w-xl grow flex-col gap-2 pb-4 wide:grid wide:max-w-none wide:grid-cols-2 wide:grid-rows-[auto_1fr_auto] wide:gap-x-12 wide:gap-y-4">
      <div className="text-center wide:col-start-2 wide:pt-8 wide:text-left">
        <h1 aria-live="polite" className="text-3xl wide:text-5xl">
          {useHeadline(view, nameOf)}
        </h1>
        <p
          data-caption
          className="mt-1 min-h-11 leading-snug text-candle wide:mt-3 wide:min-h-16 wide:text-2xl"
        >
          <HeardCaption heard={heard} />
        </p>
      </div>
      <div className="wide:col-start-1 wide:row-span-3 wide:row-start-1 wide:self-center">
        <CaseRing {...{ view, nameOf, countdown }} mine={seat} />
      </div>
      <div className={`flex flex-col gap-3 wide:col-start-2 ${seat === null ? "wide:text-2xl" : ""}`}>
        {seat !== null && <OwnPoints key={joined.id} joined={joined} seat={seat} />}
        <StepGuide view={view} nameOf={nameOf} />
      </div>
      {seat === null && <JoinCode code={code} />}
    </main>
  );
}
