import { coach, isLastDay } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { useSafeToReload } from "@/device/useSafeToReload";
import { Headline, MatchFrame } from "@/features/live/MatchFrame";
import { Narration } from "@/features/live/Narration";
import { Rematch } from "@/features/live/Rematch";
import { useVenue } from "@/features/stage/venue";
import { usePreference } from "@/storage/preference";
import { ActionBar } from "@/ui/ActionBar";
import { IconButton, LinkButton } from "@/ui/Button";
import { Sheet } from "@/ui/Sheet";
import { InnFinal } from "../InnResult";
import { Morning } from "../show/Morning";
import { CardSheet } from "./CardSheet";
import { Choices } from "./Choices";
import { Coach, coachSettings, Hint, type HintGiven } from "./guidance";
import { InnFront } from "./InnFront";
import { Innkeepers } from "./Innkeepers";
import { Happenings, LatestLines, Log, RunningLog } from "./Log";
import type { LiveMatch } from "./live-match";
import { actingSeat } from "./live-match";
import { AnnexSheet, ExitSheet } from "./sheets";
import { useInnMotion } from "./useInnMotion";
import { type MorningSoFar, useMorning } from "./useMorning";

const InnStage = dynamic(async () => (await import("./InnStage")).InnStage, { loading: () => null });

type Opened = { name: "log" | "exit" } | { name: "card"; card: number } | { name: "annexes"; seat: Seat };

export function Match({ live }: { live: LiveMatch }): ReactNode {
  const t = useTranslations();
  // The first release told a coached game only by its address.
  const coached = useSearchParams().has("coach") || live.game.view.options.coached;
  const dismissed = usePreference(coachSettings).dismissedAt === live.room.id;
  const { game, nameOf, events } = live;
  const { view } = game;
  const { onStage } = useVenue();
  const [opened, open] = useState<Opened | null>(null);
  const [hint, setHint] = useState<HintGiven & { prompt: string | undefined }>();
  const morning = useMorning(live);
  const headline = useHeadline(live, morning);
  const seat = actingSeat(live);
  const coaching =
    coached && !dismissed && !live.local && view.players.length === 1 ? coach(view, events) : null;
  const hinted = hint?.prompt === game.prompts[0]?.id ? hint : undefined;
  const suggested = hinted?.move ?? coaching?.next?.move;
  const isReplay = live.local !== undefined && live.room.you.seats.length === 0;
  const onCard = (card: number): void => open({ name: "card", card });
  const lit = suggested && "targets" in suggested ? suggested.targets : [];
  // A slow move closes its own sheet, and not one that was opened meanwhile.
  const close = (): void => open((now) => (now === opened ? null : now));
  const over = view.result !== null;
  useEffect(() => {
    if (over) open(null);
  }, [over]);
  const deciding =
    seat !== null && (game.endsAt !== null || view.phase === "fines" || view.phase === "wages");
  useSafeToReload(over || !(deciding || morning));
  // On a phone the rooms may have been scrolled away, in the lobby too.
  const callToTheRooms = `${view.day} ${view.phase === "evening" && seat !== null}`;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each call is a reason to scroll
  useEffect(() => void scrollTo(0, 0), [callToTheRooms]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each suggestion lights another card
  useEffect(showLitCard, [lit.join(), morning === null]);
  // The control that made a move has gone with it, and a keyboard would start again from the top.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these can take a control away
  useEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>("main h1")?.focus({ preventScroll: true });
  }, [game.prompts[0]?.id, opened]);
  const lastDay = isLastDay(view) && !over && view.phase !== "evening";
  const timeOfDay = morning ? "daybreak" : view.phase === "evening" ? "evening" : "night";
  const narration = (
    <span className="sr-only">
      {live.speaks && (
        <Narration key={timeOfDay} script={[{ cue: { id: timeOfDay } }]} live={live} warn={false} />
      )}
    </span>
  );

  return (
    <MatchFrame
      live={live}
      Happenings={Happenings}
      status={
        lastDay ? (
          <b className="text-ember">{t("bloodyInnLive.lastDay")}</b>
        ) : (
          t("bloodyInn.progress", { season: view.season, day: view.day })
        )
      }
      actions={
        <IconButton icon="list" label={t("bloodyInnLive.log.title")} onClick={() => open({ name: "log" })} />
      }
      menu={
        <LinkButton icon="cards" href="/bloody-inn/cards" target="_blank">
          {t("games.bloody-inn.titles.cards")}
        </LinkButton>
      }
    >
      {view.result && !morning ? (
        <main className="flex min-h-0 grow flex-col">
          <InnFinal result={view.result} nameOf={nameOf} staged={live.witnessed} silent={!live.speaks}>
            <Rematch live={live}>
              {!onStage && (
                <LinkButton icon="chart" href={`/bloody-inn/review?match=${live.room.id}`}>
                  {t("games.bloody-inn.titles.review")}
                </LinkButton>
              )}
            </Rematch>
          </InnFinal>
        </main>
      ) : onStage ? (
        <main className="flex min-h-0 grow flex-col pb-3">
          <Headline live={live}>{headline}</Headline>
          {narration}
          <InnStage live={live} morning={morning} />
        </main>
      ) : (
        <Board live={live}>
          <div className="sticky top-0 z-10 -mx-3 bg-ground px-3 py-1 low:static low:col-start-1 wide:static wide:m-0 wide:bg-transparent wide:p-0">
            <Headline live={live}>{headline}</Headline>
            {lastDay && view.phase === "night" && (
              <p role="status" className="text-sm leading-tight text-ember wide:text-base">
                {t("bloodyInnLive.lastNight")}
              </p>
            )}
          </div>
          {narration}
          <div className="low:col-start-1 wide:col-start-1">
            <InnFront live={live} lit={lit} onCard={onCard} onExit={() => open({ name: "exit" })} />
          </div>
          <div className="flex grow flex-col gap-3 low:col-start-1 wide:col-start-2 wide:row-span-3 wide:row-start-1">
            <Innkeepers
              live={live}
              lit={lit}
              morning={seat === null ? morning : null}
              onCard={onCard}
              onAnnexes={(owner) => open({ name: "annexes", seat: owner })}
            />
            {!over && <RunningLog events={events} nameOf={nameOf} />}
          </div>
          <ActionBar className="gap-1.5! pt-3! pb-2! low:col-start-2 low:row-span-3 low:row-start-1 wide:static wide:col-start-1 wide:mt-0 wide:bg-none wide:p-0!">
            {morning && <MorningStrip morning={morning} nameOf={nameOf} />}
            {!morning && !coaching && !isReplay && <LatestLines live={live} />}
            {coaching && !morning && !hinted && <Coach coaching={coaching} live={live} />}
            {hinted && <Hint live={live} {...hinted} />}
            <Choices
              key={game.prompts[0]?.id}
              live={live}
              seat={seat}
              onHint={(decision) => setHint({ ...decision, prompt: game.prompts[0]?.id })}
            />
          </ActionBar>
        </Board>
      )}
      {opened?.name === "log" && (
        <Sheet large title={t("bloodyInnLive.log.title")} onClose={close}>
          <Log events={events} nameOf={nameOf} />
        </Sheet>
      )}
      {opened?.name === "exit" && <ExitSheet view={view} onClose={close} />}
      {opened?.name === "annexes" && <AnnexSheet live={live} seat={opened.seat} onClose={close} />}
      {opened?.name === "card" && (
        <CardSheet live={live} card={opened.card} suggested={suggested} onClose={close} />
      )}
    </MatchFrame>
  );
}

/** Scrolls a suggested card out from under the headline, or from behind the coach. */
function showLitCard(): void {
  const card = document.querySelector("[data-lit]");
  if (!card) return;
  const { left, top, bottom, width } = card.getBoundingClientRect();
  const shows = (y: number): boolean => card.contains(document.elementFromPoint(left + width / 2, y));
  if (shows(top + 4) && shows(bottom - 4)) return;
  card.scrollIntoView({ block: "start" });
}

function Board({ live, children }: { live: LiveMatch; children: ReactNode }): ReactNode {
  return (
    <main
      ref={useInnMotion(live, null)}
      className="flex grow flex-col gap-2 low:grid low:grid-cols-[3fr_2fr] low:grid-rows-[auto_auto_1fr] low:gap-x-4 wide:grid wide:grid-cols-[minmax(0,4fr)_minmax(0,5fr)] wide:grid-rows-[auto_auto_1fr] wide:gap-x-8 wide:pb-4"
    >
      {children}
    </main>
  );
}

/** It lies beside the inn and not over it, as the next day has already begun. */
function MorningStrip({ morning, nameOf }: { morning: MorningSoFar; nameOf(seat: Seat): string }): ReactNode {
  const t = useTranslations("bloodyInnLive.morning");
  return (
    <div className="flex items-start text-xs wide:text-base">
      <Morning facts={morning.facts} reached={morning.reached} nameOf={nameOf} />
      <IconButton icon="close" label={t("skip")} onClick={morning.skip} className="-mr-2" />
    </div>
  );
}

function useHeadline(live: LiveMatch, morning: MorningSoFar | null): string {
  const t = useTranslations("bloodyInnLive.headline");
  const { view, asked } = live.game;
  const seat = actingSeat(live);
  const who = seat !== null && live.room.you.seats.length === 1 ? "you" : "other";
  if (view.phase === "over") return t("lastMorning");
  if (morning?.complete && !morning.overtaken && seat === null) return t("morning");
  // Only the morning's choices are put to several at once, and their names would not fit.
  if (seat === null && asked.length > 1 && (view.phase === "fines" || view.phase === "wages"))
    return t(`${view.phase}.several`, { count: asked.length });
  return t(`${view.phase}.${who}`, {
    name: (seat === null ? asked : [seat]).map(live.nameOf).join(", "),
    action: view.turn < view.players.length ? 1 : 2,
  });
}
