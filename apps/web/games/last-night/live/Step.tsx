import type { Seat } from "@nightkeeper/engine/core";
import { digitalScript, suspectsIn } from "@nightkeeper/engine/last-night";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { Headline } from "@/features/live/MatchFrame";
import { Narration } from "@/features/live/Narration";
import { isAsked } from "@/features/live/people";
import { WaitingFor } from "@/features/live/WaitingFor";
import { useVenue } from "@/features/stage/venue";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Notice } from "@/ui/Notice";
import { EliminationScene } from "../show/scenes";
import { Hand } from "./Hand";
import { LatestRemark } from "./LatestRemark";
import type { LiveMatch } from "./live-match";
import { Notebook } from "./Notebook";
import { LastOutcome, Pile, Ring } from "./Ring";
import { Testimony } from "./Testimony";
import { useMoment } from "./useMoment";

const StepStage = dynamic(async () => (await import("./StepStage")).StepStage, { loading: () => null });

/** One step of an open case. Give it the step's moment as its key. */
export function Step({ live, onTold }: { live: LiveMatch; onTold?(): void }): ReactNode {
  const t = useTranslations("lastNightLive");
  const refusalText = useRefusalText();
  const { onStage } = useVenue();
  const moment = useMoment(live);
  const [chosen, choose] = useState<Seat>();
  const { room, game, nameOf } = live;
  const { view } = game;
  const { step, own } = view;
  const secret = step === "evidence" || step === "culpritMove";
  const accuses = step === "accusation" && isAsked(live);
  useEffect(() => void scrollTo(0, 0), []);
  // Before the paint, as whoever asked shows the turned card itself.
  useLayoutEffect(() => {
    if (moment.told) onTold?.();
  });
  const narration = live.speaks && moment.told && (
    <Narration
      script={digitalScript(view, nameOf, room.way === "room")}
      live={live}
      warn={!secret && step !== "reveal"}
    />
  );
  const headline = (
    <Headline live={live} timed={moment.told || accuses}>
      {moment.headline}
    </Headline>
  );

  if (onStage)
    return (
      <main className="flex min-h-0 grow flex-col pb-2">
        {headline}
        <p data-caption className="h-7 shrink-0 text-center text-candle">
          {narration}
        </p>
        <StepStage live={live} moment={moment} />
      </main>
    );
  return (
    <main className="mx-auto flex w-full max-w-xl grow flex-col gap-2 wide:grid wide:min-h-128 wide:max-w-none wide:basis-0 wide:grid-cols-2 wide:grid-rows-[auto_minmax(0,1fr)_auto] wide:gap-x-12 wide:pb-6">
      {/* The count changes the headline, which must not move the ring from under the police's finger. */}
      <div className={`wide:col-start-2 ${accuses ? "min-h-14" : ""}`}>
        {headline}
        <p
          data-caption
          className={`leading-snug text-candle wide:mt-1 wide:min-h-7 wide:text-xl ${own ? "narrow:sr-only" : ""}`}
        >
          {narration}
        </p>
      </div>
      <div className="flex flex-col gap-2 wide:col-start-1 wide:row-span-3 wide:row-start-1 wide:self-center">
        {/* The police chooses a suspect on the ring, so no scene takes its place. */}
        {moment.elimination && !accuses ? (
          <div className="flex aspect-4/3">
            <EliminationScene {...moment.elimination} nameOf={nameOf} />
          </div>
        ) : (
          <div
            className={`mx-auto w-full ${own && (step === "testimony" || step === "culpritMove") ? "narrow:max-w-[max(18rem,38dvh)]" : ""}`}
          >
            <Ring
              live={live}
              moment={moment}
              picker={{ among: accuses ? suspectsIn(view) : [], chosen, onChoose: choose }}
            />
          </div>
        )}
        <Pile moment={moment} className="w-9 wide:w-16" />
      </div>
      <div className="flex min-h-0 flex-col gap-2 wide:col-start-2 wide:text-lg">
        <div className="panel px-2.5 py-1.5 text-sm empty:hidden wide:text-lg">
          <LastOutcome live={live} />
        </div>
        {secret && !own?.rounds.at(-1) && (step === "culpritMove" || !own) && (
          <p className="text-muted wide:text-2xl">{t(`watching.${step}`)}</p>
        )}
        {own &&
          view.closedCases.length === 0 &&
          view.case.rounds.length <= 1 &&
          (step === "evidence" || step === "draft") && (
            <p className="text-center text-sm text-muted wide:text-left wide:text-xl">{t("premise")}</p>
          )}
        <Testimony moment={moment} live={live} />
      </div>
      <ActionBar className="gap-1.5! pb-2! wide:static wide:col-start-2 wide:bg-none wide:p-0">
        {own && step === "testimony" && (
          <LatestRemark live={live} round={view.case.rounds.at(-1)} className="text-sm wide:hidden" />
        )}
        <Notice>{refusalText(live.refusal)}</Notice>
        {!own && room.you.seats.length > 0 && <Notice tone="hint">{t("nextCase")}</Notice>}
        {own && moment.case.eliminated.includes(own.seat) && <Notice tone="hint">{t("out")}</Notice>}
        {!isAsked(live) && moment.told && (
          <WaitingFor live={live} className="text-sm wide:justify-start wide:text-xl" />
        )}
        <Hand live={live} chosen={chosen} />
        {own && step !== "evidence" && <Notebook view={view} />}
      </ActionBar>
    </main>
  );
}
