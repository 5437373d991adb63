import { itemAt } from "@nightkeeper/engine/core";
import { AWARDS, digitalScript, lastClosed } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Headline } from "@/features/live/MatchFrame";
import { Narration } from "@/features/live/Narration";
import { isAsked } from "@/features/live/people";
import { WaitingFor } from "@/features/live/WaitingFor";
import { type Pages, PageTurner, usePages } from "@/features/stage/Pages";
import { useStaging } from "@/features/stage/useStaging";
import { useVenue } from "@/features/stage/venue";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { markingOf } from "../marking";
import { verdictBeats } from "../show/beats";
import { Outcome } from "../show/Outcome";
import { RecapPage } from "../show/RecapPage";
import { VerdictScene } from "../show/scenes";
import { Gift } from "./Gift";
import type { LiveMatch } from "./live-match";
import { Notebook } from "./Notebook";

const pagesOf = ({ game }: LiveMatch): number => 1 + (game.view.recap?.length ?? 0);

/** From a case's end to the next case, or to the points: its verdict, and then its recap. Give it the case as its key. */
export function Closing({ live, onTold }: { live: LiveMatch; onTold(): void }): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const { onStage } = useVenue();
  const { game, nameOf } = live;
  const { view } = game;
  const { step } = view;
  const { verdict, accusation } = lastClosed(view);
  // Without an accusation, the pause and the role are behind it.
  const skipped = accusation ? 0 : 2;
  const { reached, done } = useStaging(verdictBeats(verdict).slice(skipped), live.witnessed);
  const [witnessed] = useState(live.witnessed);
  const pages = usePages(pagesOf(live), done && step !== "gift", step === "over");
  const told = pages.page === pages.count;
  const finish = useEffectEvent(onTold);
  useEffect(() => {
    if (told) finish();
  }, [told]);
  useEffect(() => void scrollTo(0, 0), []);

  const suspense = accusation
    ? t("lastNightLive.accuses", { name: nameOf(accusation.suspect) })
    : t("lastNight.marking.marked", { name: nameOf(suspectIn(live)) });
  // A quick gift must not cost the room the verdict's words.
  const script = digitalScript({ ...view, step: "gift" }, nameOf, false).slice(0, step === "gift" ? 2 : 1);
  return (
    <main className={`flex grow flex-col gap-1 ${onStage ? "min-h-0 pb-2" : "mx-auto w-full max-w-3xl"}`}>
      <Headline live={live}>{done ? t(`lastNight.wins.${AWARDS[verdict].winner}`) : suspense}</Headline>
      <p data-caption className="sr-only">
        {live.speaks && done && (witnessed || step === "gift") && (
          <Narration script={script} live={live} warn={step === "gift"} />
        )}
      </p>
      {!told && <CasePages live={live} pages={pages} reached={skipped + reached} turnable={done} />}
      {onStage ? (
        <div className="flex h-12 shrink-0 items-center justify-evenly gap-8">
          {pages.page > 0 && <p className="text-candle">{t(`lastNight.verdicts.${verdict}`)}</p>}
          {done && step === "gift" && <p className="text-candle">{t("lastNightLive.giving")}</p>}
          {done && <WaitingFor live={live} />}
          {done && step === "over" && <Button onClick={onTold}>{t("lastNightLive.toPoints")}</Button>}
        </div>
      ) : (
        <ActionBar className="gap-1.5! pb-2!">
          <Notice>{refusalText(live.refusal)}</Notice>
          {pages.page > 0 && (
            <p className="text-center text-sm leading-tight text-candle wide:text-lg">
              {t(`lastNight.verdicts.${verdict}`)}
            </p>
          )}
          {!isAsked(live) && done && <WaitingFor live={live} className="text-sm wide:text-xl" />}
          {isAsked(live) && step === "gift" && <Gift live={live} />}
          {isAsked(live) && step === "betweenCases" && (
            <Button look="main" onClick={() => live.play({ type: "next" })}>
              {t("lastNightLive.nextCaseReady")}
            </Button>
          )}
          {step === "over" ? (
            <Button look="main" onClick={onTold}>
              {t("lastNightLive.toPoints")}
            </Button>
          ) : (
            <Notebook view={view} />
          )}
        </ActionBar>
      )}
    </main>
  );
}

/** Whose role ended the case. */
function suspectIn({ game: { view } }: LiveMatch): number {
  const { accusation, culprit } = lastClosed(view);
  return accusation?.suspect ?? view.case.rounds.at(-1)?.count?.marked ?? culprit;
}

function CasePages({
  live,
  pages,
  reached,
  turnable,
}: {
  live: LiveMatch;
  pages: Pages;
  reached: number;
  turnable: boolean;
}): ReactNode {
  const t = useTranslations("lastNightLive");
  const { nameOf } = live;
  const { view } = live.game;
  const closed = lastClosed(view);
  const { accusation, police, culprit } = closed;
  const lines = view.recap?.[pages.page - 1];
  const { count, pile } = itemAt(view.case.rounds, lines ? pages.page - 1 : view.case.rounds.length - 1);
  // Someone who was marked in one round may have been put out only in a later one.
  const laterRound = view.case.rounds[pages.page];
  const eliminated = closed.eliminated.filter(
    (seat) => !laterRound?.holders.some((holder) => holder.seat === seat),
  );
  return (
    <>
      <div
        className={`flex shrink-0 flex-col gap-1 text-sm wide:text-base stage:h-14 stage:flex-row stage:items-center stage:justify-center stage:gap-10 stage:text-show ${lines ? "" : "stage:hidden"}`}
      >
        {turnable && pages.count > 1 && (
          <PageTurner pages={pages} title={lines ? t("round", { round: pages.page }) : t("recap.verdict")} />
        )}
        {lines && count && (
          <Outcome {...{ count, pile, nameOf }} marking={markingOf(count.marked, { police, eliminated })} />
        )}
      </div>
      {lines ? (
        <RecapPage key={pages.page} {...{ lines, police, culprit, nameOf }} />
      ) : (
        <VerdictScene
          {...{ accusation, reached, nameOf }}
          suspect={suspectIn(live)}
          truth={closed}
          compact={view.step === "gift" && isAsked(live)}
          count={accusation ? null : count}
        />
      )}
    </>
  );
}

/** The same pages under a match's result, to be turned by hand. */
export function LastCase({ live }: { live: LiveMatch }): ReactNode {
  return <CasePages live={live} pages={usePages(pagesOf(live), false)} reached={Infinity} turnable />;
}
