import { type DigitalMove, isToMove, type Mafia, statementsBy } from "@nightkeeper/engine/mafia";
import type { Bot } from "../bot";
import { nextWords, suspectFor, wouldExecute } from "./day";
import { type Mind, mindOf } from "./mind";
import { pickAtNight } from "./night";

function moveOf(mind: Mind): DigitalMove {
  const { step, days } = mind.view;
  if (step === "deal") return { type: "look" };
  if (step === "night") return { type: "pick", target: pickAtNight(mind) };
  if (step === "vote") return { type: "vote", suspect: suspectFor(mind) };
  if (step === "verdict") return { type: "judge", execute: wouldExecute(mind, days.at(-1)?.accused ?? -1) };
  const words = nextWords(mind);
  return words ? { type: "say", ...words } : { type: "next" };
}

/** The morning's news and the count of the votes are told first. */
const AFTER_NEWS_MS = 5000;

/** Thinking ends inside the wait, so that a role with more to weigh does not speak later. */
const THINK_MS = 150;

export const mafiaBot: Bot<Mafia> = {
  decide({ view, seat, level, random }) {
    return view.own && isToMove(view, seat) ? { move: moveOf(mindOf(view, view.own, level, random)) } : null;
  },
  pace(view, seat) {
    if (!isToMove(view, seat)) return null;
    const { step, options, living, days, round } = view;
    // The first to speak changes from day to day.
    const turn = (living.indexOf(seat) + round) % living.length;
    const wait = (waitMs: number): { waitMs: number; thinkMs: number } => ({ waitMs, thinkMs: THINK_MS });
    // Late enough that a person among the mafia picks first, and is followed.
    if (step === "night") return wait(options.nightSeconds * (450 + turn * 40));
    if (step === "defence") return wait(AFTER_NEWS_MS);
    if (step !== "talk") return wait(1000 + turn * 200);
    return wait(statementsBy(seat, days.at(-1)).length === 0 ? AFTER_NEWS_MS + turn * 900 : 2000);
  },
};
