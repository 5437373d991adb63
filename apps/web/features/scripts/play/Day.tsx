import { tell, tellDay, textOfCue } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useSafeToReload } from "@/device/useSafeToReload";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { Countdown } from "@/ui/Countdown";
import { Sheet } from "@/ui/Sheet";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { NarratorControls } from "../../narrator/NarratorControls";
import { useBroadcast } from "../../narrator/useBroadcast";
import { colourOfSide } from "../RoleIcon";
import { RolesInPlay, rolesInPlay } from "../screen/Board";
import { useOnScreen } from "../screen/screen-link";
import { useWording } from "../useScripts";
import { GameFrame } from "./GameFrame";
import { type GameProps, questsOf, toNight, trackOf } from "./game";
import { tellingSettings } from "./preferences";
import { Quests, useQuestHeadline } from "./Quests";
import { useTelling } from "./useTelling";

/** The day's timer or the quest track, or both, until a side has won. */
export function Day(props: GameProps): ReactNode {
  const t = useTranslations("scripts.day");
  const { game, onChange } = props;
  const { script, daySeconds } = game;
  const { language, nameOf } = useWording(script);
  const [asking, setAsking] = useState(false);
  const narration = useTelling(
    props,
    (manner) => tellDay(script, game, manner, daySeconds),
    () => onChange({ ...game, position: "done" }),
  );
  const { narrator, status, text } = narration;
  const { outcome } = trackOf(game);
  const timer = narrator.script.findIndex(({ hold }) => hold?.warnings);
  const isTiming = status !== "done" && narration.beat <= timer && !outcome;
  const isTimeUp = daySeconds > 0 && !isTiming;

  const lastWords = tell(script, "questsWon", game, { language, ...tellingSettings.get() });
  const sayLastWords = useEffectEvent(() => narrator.retell(outcome === "succeeded" ? lastWords : []));
  const announced = useRef(outcome);
  useEffect(() => {
    if (outcome && outcome !== announced.current) sayLastWords();
    announced.current = outcome;
  }, [outcome]);

  const onTrack = useQuestHeadline(game);
  const headline =
    onTrack ?? (isTimeUp ? t("timeUp") : script.moreNights ? t("numbered", { day: game.night }) : t("title"));
  // A line stays up only for as long as it asks for something.
  const isStale =
    status === "done" || (isTimeUp && narration.beat === timer + 1) || (game.quests.length > 0 && !isTiming);
  const caption =
    outcome === "succeeded" ? lastWords.map(({ cue }) => textOfCue(cue)).join(" ") : !isStale && text;
  useBroadcast(isStale && outcome !== "succeeded" ? { ...narration, caption: null } : narration);
  useOnScreen(game, headline, { bundled: narration.bundled });
  useSafeToReload(!isTiming);

  const won = (winners: string[]): void => {
    guardAgainstDoubleTap();
    onChange({ ...game, result: { winners, people: [], finishedAt: Date.now() } });
  };
  // After quests that succeed, some games give the other side a last chance.
  const settled =
    outcome === "failed" ? script.sides[1] : outcome && lastWords.length === 0 ? script.sides[0] : undefined;
  const sides = (
    <div className="grid grid-cols-2 gap-2">
      {script.sides.map((side, index) => (
        <Button
          key={side.id}
          onClick={() => won([side.id])}
          look={side === settled ? "main" : "plain"}
          style={settled ? {} : { borderColor: colourOfSide(index), color: colourOfSide(index) }}
          className="min-h-14! border-2 px-2! text-lg"
        >
          {nameOf(side)}
        </Button>
      ))}
      {!outcome && (
        <Button onClick={() => won([])} className="odd:col-span-2">
          {t("nobody")}
        </Button>
      )}
    </div>
  );
  const hasEnded = outcome !== null || (isTimeUp && !script.moreNights && !onTrack);

  return (
    <GameFrame {...props}>
      <main className="mx-auto flex w-full max-w-2xl grow flex-col gap-4 text-center">
        <div className="my-auto flex flex-col gap-4">
          <div>
            <h1 className="text-3xl wide:text-5xl">{headline}</h1>
            <p data-caption aria-live="polite" className="mt-1 min-h-12 text-candle wide:text-xl">
              {status === "ready" && isTiming ? t("tap") : caption}
            </p>
          </div>
          {isTiming && (
            <div>
              <Countdown
                leftMs={() => (narration.beat < timer ? daySeconds * 1000 : narrator.holdLeftMs)}
                className={`data-urgent:text-ember ${onTrack ? "text-5xl" : "text-8xl wide:text-9xl"}`}
              />
              <NarratorControls narration={narration} skippable moreSeconds={30} />
            </div>
          )}
          {questsOf(game).length > 0 && <Quests {...props} />}
          <RolesInPlay roles={rolesInPlay(game, nameOf)} />
        </div>
        <ActionBar>
          {hasEnded ? (
            <fieldset>
              <legend className="mb-2 w-full font-semibold">{t("whoWon")}</legend>
              {sides}
            </fieldset>
          ) : (
            <>
              {script.moreNights && (
                <Button look="main" icon="moon" onClick={() => onChange(toNight(game, game.night + 1))}>
                  {t("nextNight")}
                </Button>
              )}
              <Button icon="laurels" onClick={() => setAsking(true)}>
                {t("whoWon")}
              </Button>
            </>
          )}
        </ActionBar>
      </main>
      {asking && (
        <Sheet title={t("whoWon")} onClose={() => setAsking(false)}>
          {sides}
        </Sheet>
      )}
    </GameFrame>
  );
}
