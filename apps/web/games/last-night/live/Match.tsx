import type { Seat } from "@nightkeeper/engine/core";
import {
  AWARDS,
  digitalScript,
  isCaseOpen,
  lastClosed,
  receiversOf,
  suspectsIn,
} from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { Headline, MatchFrame } from "@/features/live/MatchFrame";
import { Narration } from "@/features/live/Narration";
import { Rematch } from "@/features/live/Rematch";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Notice } from "@/ui/Notice";
import { Cards, deckFace } from "../Card";
import { FinalScore } from "../FinalScore";
import { markingOf } from "../marking";
import { Hand } from "./Hand";
import { isAsked, type LiveMatch } from "./live-match";
import { Notebook } from "./Notebook";
import { Ring, Verdict } from "./Ring";
import { Testimony } from "./Testimony";

export function Match({ live }: { live: LiveMatch }): ReactNode {
  const t = useTranslations();
  const { game, nameOf } = live;
  const { view } = game;
  const [finishedOnArrival] = useState(view.result !== null);
  const caseNumber = view.closedCases.length + (isCaseOpen(view.step) ? 1 : 0);
  return (
    <MatchFrame
      live={live}
      status={t("lastNight.progress", {
        case: caseNumber,
        round: isCaseOpen(view.step) ? view.case.rounds.length : 0,
      })}
    >
      {view.result ? (
        <main className="flex grow flex-col gap-4 pb-6">
          <FinalScore
            result={view.result}
            players={view.players}
            seated={view.seated}
            nameOf={nameOf}
            staged={!finishedOnArrival}
            silent={!live.speaks}
          >
            <Rematch live={live} />
          </FinalScore>
          <h2 className="text-2xl">{t("lastNightLive.lastCase")}</h2>
          <Verdict live={live} />
          <Testimony view={view} nameOf={nameOf} />
        </main>
      ) : (
        <Step key={view.moment} live={live} />
      )}
    </MatchFrame>
  );
}

function useHeadline(live: LiveMatch): string {
  const t = useTranslations();
  const { view } = live.game;
  const { step } = view;
  if (step === "gift" || step === "betweenCases" || step === "over")
    return t(`lastNight.wins.${AWARDS[lastClosed(view).verdict].winner}`);
  if (step !== "accusation" && step !== "reveal") return t(`lastNightLive.steps.${step}`);
  const marked = view.case.rounds.at(-1)?.count?.marked ?? null;
  return t(`lastNight.marking.${markingOf(marked, view.case)}`, {
    name: marked === null ? "" : live.nameOf(marked),
  });
}

function Step({ live }: { live: LiveMatch }): ReactNode {
  const t = useTranslations("lastNightLive");
  const refusalText = useRefusalText();
  const headline = useHeadline(live);
  const [chosen, choose] = useState<Seat | null>();
  const { room, game, nameOf } = live;
  const { view } = game;
  const { step, own } = view;
  const secret = step === "evidence" || step === "culpritMove";
  const pile = step === "accusation" || step === "reveal" ? view.case.rounds.at(-1)?.pile : null;
  const among = !isAsked(live)
    ? []
    : step === "accusation"
      ? suspectsIn(view)
      : step === "gift"
        ? receiversOf(lastClosed(view))
        : [];
  const waitedFor = game.asked.map(nameOf).join(", ");
  useEffect(() => void scrollTo(0, 0), []);

  return (
    <main className="mx-auto flex w-full max-w-xl grow flex-col gap-2 wide:grid wide:max-w-none wide:grid-cols-2 wide:grid-rows-[auto_1fr_auto] wide:gap-x-12 wide:pb-6">
      <div className="wide:col-start-2">
        <Headline live={live}>{headline}</Headline>
        <p
          data-caption
          className={`leading-snug text-candle wide:mt-2 wide:min-h-14 wide:text-xl ${own ? "narrow:sr-only" : ""}`}
        >
          {live.speaks && (
            <Narration
              script={digitalScript(view, nameOf, room.way === "room")}
              live={live}
              warn={!secret && step !== "reveal"}
            />
          )}
        </p>
      </div>
      <div className="flex flex-col gap-2 wide:col-start-1 wide:row-span-3 wide:row-start-1 wide:self-center">
        <div
          className={`mx-auto w-full ${own && (step === "testimony" || step === "culpritMove") ? "narrow:max-w-[max(17rem,38dvh)]" : ""}`}
        >
          <Ring live={live} picker={{ among, chosen, onChoose: choose }} />
        </div>
        {pile && (
          <div className="flex justify-center gap-1">
            <Cards faces={pile.map(deckFace)} className="w-9 animate-turn wide:w-16" />
          </div>
        )}
      </div>
      <div className="flex flex-col gap-2 wide:col-start-2 wide:text-lg">
        {!isCaseOpen(step) && <Verdict live={live} />}
        {secret && !own?.rounds.at(-1) && (step === "culpritMove" || !own) && (
          <p className="text-muted wide:text-2xl">{t(`watching.${step}`)}</p>
        )}
        {own &&
          view.closedCases.length === 0 &&
          view.case.rounds.length <= 1 &&
          (step === "evidence" || step === "draft") && (
            <p className="text-center text-sm text-muted wide:text-left wide:text-xl">{t("premise")}</p>
          )}
        <Testimony view={view} nameOf={nameOf} />
      </div>
      <ActionBar className="gap-1.5! pb-2! wide:static wide:col-start-2 wide:bg-none wide:p-0">
        <Notice>{refusalText(live.refusal)}</Notice>
        {!own && room.you.seats.length > 0 && isCaseOpen(step) && (
          <Notice tone="hint">{t("nextCase")}</Notice>
        )}
        {own && isCaseOpen(step) && view.case.eliminated.includes(own.seat) && (
          <Notice tone="hint">{t("out")}</Notice>
        )}
        {!isAsked(live) && waitedFor && (
          <p role="status" className="text-center text-sm text-muted wide:text-left wide:text-xl">
            {t("waitingFor", { names: waitedFor })}
          </p>
        )}
        <Hand live={live} chosen={chosen} />
        {own && step !== "evidence" && <Notebook view={view} />}
      </ActionBar>
    </main>
  );
}
