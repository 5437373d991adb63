"use client";

import type { Count, LastNightCompanion } from "@nightkeeper/engine/last-night";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { JoinCode } from "@/features/companion/joined/JoinCode";
import { HeardCaption, HeardCountdown, JoinedFrame } from "@/features/companion/joined/JoinedFrame";
import { type Joined, JoinedRoute } from "@/features/companion/joined/JoinedRoute";
import { useCorrection } from "@/features/history/useCorrection";
import { StageHeadline } from "@/features/stage/StageHeadline";
import { useVenue } from "@/features/stage/venue";
import { CaseRing } from "../companion/CaseRing";
import { StepGuide } from "../companion/StepGuide";
import { useHeadline, useProgress } from "../companion/step-words";
import { FinalScore } from "../FinalScore";
import { Outcome } from "../show/Outcome";
import { OwnPoints } from "./OwnPoints";
import { useElimination, useScene } from "./useScene";

const MirrorStage = dynamic(async () => (await import("./MirrorStage")).MirrorStage, { loading: () => null });

type Props = { joined: Joined<LastNightCompanion> };

/** A narrated table on a player's phone, or on a television. */
export function JoinedPage(): ReactNode {
  return <JoinedRoute module="last-night/companion" Table={Table} />;
}

function Table({ joined }: Props): ReactNode {
  const { view, nameOf, followKey } = joined;
  const { result, step, openCase, closedCases } = view;
  const elimination = useElimination(joined);
  const history = useCorrection(followKey, result);
  return (
    <JoinedFrame joined={joined} status={useProgress(view)}>
      {result ? (
        <main className="flex min-h-0 grow flex-col">
          <FinalScore
            {...{ result, view, nameOf }}
            corrected={history.standings}
            staged={joined.witnessed}
            silent
          >
            {null}
          </FinalScore>
        </main>
      ) : (
        <Step
          key={`${closedCases.length} ${openCase?.round} ${step.name}`}
          joined={joined}
          elimination={elimination}
        />
      )}
    </JoinedFrame>
  );
}

function Step({ joined, elimination }: Props & { elimination: Count | null }): ReactNode {
  const { view, nameOf, heard, seat, code } = joined;
  const t = useTranslations("lastNightCompanion");
  const { name } = view.step;
  const { onStage } = useVenue();
  const game = useTranslations("lastNight");
  const scene = useScene(joined, elimination);
  const stepHeadline = useHeadline(view, nameOf);
  const out = scene ? (elimination?.marked ?? null) : null;
  const headline = out === null ? stepHeadline : game("marking.eliminated", { name: nameOf(out) });
  const countdown = heard?.broadcast?.countdown && (
    <>
      {name !== "testimony" && (
        <span className="text-muted">{t(name === "draft" ? "draft.until" : "untilNight")}</span>
      )}
      <HeardCountdown heard={heard} className="text-[13cqw] stage:text-8xl stage:data-urgent:text-ember" />
    </>
  );
  const guide = !scene && (
    <>
      {elimination && <Outcome count={elimination} marking="eliminated" nameOf={nameOf} />}
      <StepGuide view={view} nameOf={nameOf} />
    </>
  );
  if (onStage)
    return (
      <main className="flex min-h-0 grow flex-col pb-4">
        <div aria-live="polite">
          <StageHeadline>{headline}</StageHeadline>
        </div>
        <p data-caption className="h-9 shrink-0 text-center text-2xl text-candle">
          <HeardCaption heard={heard} />
        </p>
        {scene ?? <MirrorStage {...{ joined, countdown }}>{guide}</MirrorStage>}
      </main>
    );
  return (
    <main className="mx-auto flex w-full max-w-xl grow flex-col gap-2 pb-4 wide:grid wide:max-w-none wide:grid-cols-2 wide:grid-rows-[auto_1fr_auto] wide:gap-x-12 wide:gap-y-4">
      <div className="text-center wide:col-start-2 wide:pt-8 wide:text-left">
        <h1 aria-live="polite" className="text-3xl wide:text-5xl">
          {headline}
        </h1>
        <p
          data-caption
          className="mt-1 min-h-11 leading-snug text-candle wide:mt-3 wide:min-h-16 wide:text-2xl"
        >
          <HeardCaption heard={heard} />
        </p>
      </div>
      <div className="wide:col-start-1 wide:row-span-3 wide:row-start-1 wide:self-center">
        {scene ?? <CaseRing {...{ view, nameOf, countdown }} mine={seat} />}
      </div>
      <div className={`flex flex-col gap-3 wide:col-start-2 ${seat === null ? "wide:text-2xl" : ""}`}>
        {seat !== null && <OwnPoints key={joined.id} joined={joined} seat={seat} />}
        {guide}
      </div>
      {seat === null && <JoinCode code={code} />}
    </main>
  );
}
