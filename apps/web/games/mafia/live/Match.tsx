import { digitalScript, isDark, type Story } from "@nightkeeper/engine/mafia";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSafeToReload } from "@/device/useSafeToReload";
import { useWide } from "@/device/useWide";
import { ChatPanel } from "@/features/live/ChatPanel";
import { Headline, MatchFrame } from "@/features/live/MatchFrame";
import { Narration } from "@/features/live/Narration";
import { otherPlayers } from "@/features/live/people";
import { Rematch } from "@/features/live/Rematch";
import { useVenue } from "@/features/stage/venue";
import { NIGHT_COLOURS } from "../night-colours";
import { FinaleColumn } from "../show/FinaleColumn";
import { FinaleVoice } from "../show/FinaleVoice";
import { useFinale } from "../show/useFinale";
import { useHeadline, useProgress } from "../show/useHeadline";
import { newlyDead, useNews } from "../show/useNews";
import { DayScreen } from "./DayScreen";
import type { LiveMatch, StepProps } from "./live-match";
import { NightScreen } from "./NightScreen";

const stage = (): Promise<typeof import("./stage")> => import("./stage");
const StepStage = dynamic(async () => (await stage()).StepStage, { loading: () => null });
const FinaleStage = dynamic(async () => (await stage()).FinaleStage, { loading: () => null });
const Happenings = dynamic(async () => (await import("./Happenings")).Happenings, { loading: () => null });

/** The chat of the dead must not tell someone of their death before the room is told. */
function asTold(live: LiveMatch, told: boolean): LiveMatch {
  const { game } = live;
  if (told || newlyDead(game.view) !== game.view.own?.seat) return live;
  const channels = game.channels?.filter(({ name }) => name !== "dead") ?? [];
  return { ...live, game: { ...game, channels, mayTalk: true } };
}

export function Match({ live: latest }: { live: LiveMatch }): ReactNode {
  const t = useTranslations("mafiaLive.chat");
  // The end tells its own news.
  const ended = latest.game.view.story !== null;
  const telling = useNews(latest.game.view, latest.witnessed && !ended);
  const live = asTold(latest, telling.told && !ended);
  const { room, game } = live;
  const { view } = game;
  const { story, own, living, step } = view;
  const wide = useWide();
  const dead = own !== null && !living.includes(own.seat);
  const silenced = story
    ? "over"
    : dead
      ? "dead"
      : isDark(step)
        ? "night"
        : step === "defence"
          ? "defence"
          : "day";
  const chat = {
    silenced: t(`silenced.${silenced}`),
    channels: { mafia: t("mafia"), dead: t("dead") },
    now: useHeadline(view, true),
    inPanel:
      wide && !live.local && room.way === "online" && !room.you.screen && otherPlayers(room).length > 0,
  };
  // An upgrade waits for the end, as a reload could cost a night's pick.
  useSafeToReload(story !== null);
  const screen = story ? (
    <End live={live} story={story} />
  ) : (
    <Step key={view.moment} {...{ live, telling }} />
  );
  return (
    <MatchFrame live={live} status={useProgress(view)} chat={chat} Happenings={Happenings}>
      {chat.inPanel ? (
        <div className="grid min-h-96 grow basis-0 grid-cols-[3fr_2fr] grid-rows-[minmax(0,1fr)] gap-6 pb-3">
          <div className="flex min-w-0 flex-col overflow-y-auto px-1">{screen}</div>
          {/* It opens afresh on whichever chat can be written in, and so takes the keyboard from a half-typed line. */}
          <ChatPanel key={game.channels?.find(({ mayWrite }) => mayWrite)?.name} live={live} words={chat} />
        </div>
      ) : (
        screen
      )}
    </MatchFrame>
  );
}

function Step({ live, telling }: StepProps): ReactNode {
  const { onStage } = useVenue();
  const { room, game, nameOf, speaks } = live;
  const { view } = game;
  const headline = useHeadline(view, telling.told);
  const dark = isDark(view.step);
  const Screen = onStage ? StepStage : dark ? NightScreen : DayScreen;
  // A replay has nobody's face to light up.
  const dim = dark && !live.local;
  const size = onStage ? "min-h-0 pb-2" : "mx-auto w-full max-w-xl gap-2 wide:max-w-3xl";
  return (
    <main data-night={dim || undefined} className={`flex grow flex-col ${size} ${dim ? NIGHT_COLOURS : ""}`}>
      <Headline live={live} timed={telling.told && view.step !== "dusk"}>
        {headline}
      </Headline>
      {/* A phone that narrates must look like any other. */}
      <p data-caption className={onStage ? "h-7 shrink-0 text-center text-candle" : "sr-only"}>
        {speaks && (
          <Narration
            script={digitalScript(view, nameOf, room.way === "room")}
            live={live}
            warn={view.step === "talk" || view.step === "vote"}
          />
        )}
      </p>
      <Screen live={live} telling={telling} />
    </main>
  );
}

function End({ live, story }: { live: LiveMatch; story: Story }): ReactNode {
  const { view } = live.game;
  const finale = useFinale(view, story, live.witnessed);
  const Finale = useVenue().onStage ? FinaleStage : FinaleColumn;
  const props = { finale, view, story, nameOf: live.nameOf };
  return (
    <>
      {live.speaks && <FinaleVoice {...props} />}
      <Finale {...props}>
        <Rematch live={live} />
      </Finale>
    </>
  );
}
