import type { Refusal, Seat } from "@nightkeeper/engine/core";
import { checkTurn, nightScript, turnsTonight } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useNarration } from "@/features/narrator/useNarration";
import { useRefusalText } from "@/i18n/useRefusalText";
import { IconButton } from "@/ui/Button";
import { Countdown } from "@/ui/Countdown";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { NIGHT_COLOURS } from "../night-colours";
import { People } from "../People";
import { DarkStep } from "./DarkStep";
import { nightPace } from "./preferences";
import type { TableProps } from "./table";

/** A night with the device in the middle. After any break it puts the heads down again before it goes on. */
export function MiddleNight({ companion, justNow }: TableProps & { justNow: boolean }): ReactNode {
  const t = useTranslations("mafiaCompanion.night");
  const [running, setRunning] = useState(justNow);
  const run = (on: boolean): void => {
    guardAgainstDoubleTap();
    setRunning(on);
  };
  if (running) return <Calls companion={companion} onBreak={() => run(false)} />;
  return (
    <DarkStep
      companion={companion}
      headline={t("paused")}
      main={{ label: t("resume"), onPress: () => run(true) }}
    >
      <p className="my-auto text-center text-lg">{t("pausedText")}</p>
    </DarkStep>
  );
}

/** The script alone keeps the time. A tap changes what is picked, and never how long anything takes. */
function Calls({ companion, onBreak }: TableProps & { onBreak(): void }): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const { view, state, rules, nameOf, play } = companion;
  const { seats, living, turns, round } = view;
  const [script] = useState(() => nightScript(view, nightPace.get()));
  const [picks, setPicks] = useState<Record<number, Seat>>({});
  const [refused, setRefused] = useState<{ turn: number; why: Refusal | null }>();
  const { narrator, beat, status, text } = useNarration(script);
  const shows = status === "playing" ? script[beat]?.shows : undefined;
  const picking = shows?.what === "faces" && shows.turn === turns;
  const callers = turnsTonight(state.present);

  // A pick is stored when its time is up, and the police is answered only from what is stored.
  const due = script.slice(0, beat).some((past) => past.shows?.what === "faces" && past.shows.turn === turns);
  const over = status === "done" && turns === callers.length;
  const store = useEffectEvent(async () => {
    if (!(await play(over ? { type: "next" } : { type: "pick", target: picks[turns] ?? null }))) onBreak();
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: two turns can be due one after the other
  useEffect(() => void ((due || over) && store()), [due, over, turns]);

  const onHidden = useEffectEvent(() => document.hidden && onBreak());
  useEffect(() => {
    const follow = (): unknown => onHidden();
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);

  const pick = (seat: Seat): void => {
    const why = checkTurn(state.present, seat);
    setRefused({ turn: turns, why });
    if (!why) setPicks({ ...picks, [turns]: seat });
  };
  const answer = (turn: number): string => {
    const [police] = callers[turn] ?? [];
    const found = police === undefined ? undefined : rules.view(state, police).own?.findings.at(-1);
    if (found?.night !== round) return turn < turns ? t("mafia.card.notes.none") : "";
    return t(found.isMafia ? "mafia.card.notes.isMafia" : "mafia.card.notes.notMafia", {
      name: nameOf(found.seat),
    });
  };
  return (
    <main
      data-eyes-closed
      data-roomy
      data-night
      className={`fixed inset-0 z-20 flex flex-col items-center gap-2 overflow-y-auto bg-black p-3 text-center select-none ${NIGHT_COLOURS}`}
    >
      <div className="flex w-full items-center justify-between text-2xl">
        <IconButton icon="pause" label={t("narrator.pause")} onClick={onBreak} />
        {picking && <Countdown leftMs={() => narrator.holdLeftMs} />}
      </div>
      <h1 data-caption aria-live="polite" className="min-h-20 shrink-0 text-2xl wide:text-4xl">
        {text}
      </h1>
      <div
        style={{ maxHeight: `${Math.ceil(seats / 3) * 10}rem` }}
        className="my-auto flex w-full max-w-4xl grow"
      >
        <People
          {...{ seats, living, nameOf }}
          dark
          picked={picking ? (picks[turns] ?? null) : null}
          onPick={(seat) => picking && pick(seat)}
        />
      </div>
      <p data-answer className="flex min-h-20 shrink-0 items-center text-2xl font-bold wide:text-4xl">
        {shows?.what === "answer" && answer(shows.turn)}
        {picking && refused?.turn === turns && refusalText(refused.why)}
      </p>
    </main>
  );
}
