import {
  type Channel,
  countOf,
  type DigitalRules,
  type Prompt,
  type Refusal,
  type Seat,
} from "../../../core";
import { countHands, giveVerdict } from "../day";
import { resultOf } from "../ending";
import { checkLineUp, PLAYERS } from "../line-up";
import { beginDay, beginNight, checkPick, closePicks } from "../night";
import { refuse } from "../refusals";
import type { DigitalMove, DigitalOptions } from "../schemas";
import { DEFENCE_SECONDS } from "../script";
import { dealTown, enter, isDark, livingIn, type TownEvent, today, tonight } from "../state";
import { randomMove } from "./random-move";
import { resample } from "./resample";
import {
  askedAt,
  type DigitalTown,
  type DigitalView,
  MOST_STATEMENTS,
  statementsBy,
  viewDigital,
} from "./state";

export interface Mafia {
  options: DigitalOptions;
  state: DigitalTown;
  move: DigitalMove;
  event: TownEvent;
  view: DigitalView;
}

const SECONDS = { deal: 40, shortestDeal: 5, dawn: 6, vote: 40, verdict: 20, dusk: 7 };

const asked = (town: DigitalTown): Seat[] =>
  askedAt(town.step, livingIn(town), town.days.at(-1)?.accused ?? null);

function prompts(town: DigitalTown): Prompt<DigitalMove>[] {
  const { step, moment, options, done } = town;
  const clock = (seconds: number): Prompt<DigitalMove> => ({
    id: `${moment}.clock`,
    actor: "clock",
    defaultMove: { type: "next" },
    seconds,
  });
  const allow = (actor: Seat, what: string): Prompt<DigitalMove> => ({
    id: `${moment}.${actor}.${what}`,
    actor,
    defaultMove: null,
    optional: true,
  });
  const ask = (defaultMove: DigitalMove, seconds: number): Prompt<DigitalMove>[] =>
    asked(town)
      .filter((seat) => !done.includes(seat))
      .map((actor) => ({
        ...{ id: `${moment}.${actor}`, actor, defaultMove, seconds },
        // To talk until the time is up is no sign of absence.
        formality: defaultMove.type === "next",
      }));

  switch (step) {
    case "deal": {
      const yetToLook = livingIn(town).filter((seat) => !done.includes(seat));
      return [
        { ...clock(SECONDS.deal), ...(yetToLook.length === 0 && { cutToSeconds: SECONDS.shortestDeal }) },
        ...yetToLook.map((seat) => allow(seat, "look")),
      ];
    }
    // Everyone is offered the same and nobody is waited for, so a night is as long whoever picks, and whoever is dead.
    case "night":
      return [clock(options.nightSeconds), ...livingIn(town).map((seat) => allow(seat, "pick"))];
    case "dawn":
    case "dusk":
      return [clock(SECONDS[step])];
    case "talk":
    case "defence":
      return [
        ...ask({ type: "next" }, step === "talk" ? options.talkSeconds : DEFENCE_SECONDS),
        ...asked(town).map((seat) => allow(seat, `say${statementsBy(seat, today(town)).length}`)),
      ];
    case "vote":
      return ask({ type: "vote", suspect: null }, SECONDS.vote);
    case "verdict":
      return ask({ type: "judge", execute: null }, SECONDS.verdict);
    case "over":
      return [];
  }
}

function tick(town: DigitalTown, events: TownEvent[]): void {
  town.done = [];
  if (town.step === "deal" || town.step === "dusk") beginNight(town);
  else if (town.step === "dawn") beginDay(town, events);
  else {
    closePicks(town);
    // Without the police's look, the first night leaves nobody anything to read.
    if (town.nights.length > 1 || town.options.firstNightLook) enter(town, "dawn");
    else beginDay(town, events);
  }
}

function goOnIfAllAreDone(town: DigitalTown, events: TownEvent[]): void {
  if (!asked(town).every((seat) => town.done.includes(seat))) return;
  town.done = [];
  const suspects = today(town).ballots.map(({ suspect }) => suspect);
  const answers = today(town).answers.map(({ execute }) => execute);
  if (town.step === "talk") enter(town, "vote");
  else if (town.step === "defence") enter(town, "verdict");
  else if (town.step === "verdict")
    giveVerdict(town, countOf(answers, true), countOf(answers, false), events);
  else
    countHands(
      town,
      town.roles.map((_, seat) => countOf(suspects, seat)),
      events,
    );
}

function playByDay(town: DigitalTown, seat: Seat, move: DigitalMove, events: TownEvent[]): Refusal | null {
  const { step } = town;
  const day = today(town);
  const talking = step === "talk" || step === "defence";
  if (talking && move.type === "say") {
    if (move.about >= town.roles.length || move.about === seat) return refuse("pickAnother");
    if (statementsBy(seat, day).length >= MOST_STATEMENTS)
      return refuse("tooManyStatements", { max: MOST_STATEMENTS });
    const statement = { seat, kind: move.kind, about: move.about };
    day.statements.push(statement);
    events.push({ type: "said", to: "all", ...statement });
    return null;
  }
  if (step === "vote" && move.type === "vote") {
    if (move.suspect === seat) return refuse("pickAnother");
    if (move.suspect !== null && !livingIn(town).includes(move.suspect)) return refuse("notAlive");
    day.ballots.push({ seat, suspect: move.suspect });
  } else if (step === "verdict" && move.type === "judge") day.answers.push({ seat, execute: move.execute });
  else if (!talking || move.type !== "next" || town.done.includes(seat)) return refuse("notNow");
  town.done.push(seat);
  goOnIfAllAreDone(town, events);
  return null;
}

function play(town: DigitalTown, seat: Seat, move: DigitalMove, events: TownEvent[]): Refusal | null {
  if (town.step === "deal") {
    if (move.type !== "look") return refuse("notNow");
    town.done.push(seat);
    return null;
  }
  if (town.step !== "night") return playByDay(town, seat, move, events);
  if (move.type !== "pick") return refuse("notNow");
  const refusal = checkPick(town, seat, move.target);
  if (refusal) return refusal;
  tonight(town).picks[seat] = move.target;
  events.push({ type: "picked", to: [seat], seat, target: move.target });
  return null;
}

function mayTalk(town: DigitalTown, seat: Seat): boolean {
  if (!livingIn(town).includes(seat)) return false;
  if (town.step === "defence") return today(town).accused === seat;
  return !isDark(town.step);
}

function channels(town: DigitalTown, seat: Seat): Channel[] {
  const alive = livingIn(town).includes(seat);
  return [
    ...(town.roles[seat] === "mafia"
      ? [{ name: "mafia", mayWrite: alive && isDark(town.step), onlineOnly: true } as const]
      : []),
    ...(alive ? [] : [{ name: "dead", mayWrite: true }]),
  ];
}

/** Mafia with a phone in every hand. */
export const mafia: DigitalRules<Mafia> = {
  version: 1,
  players: PLAYERS,
  openHands: false,
  checkSetup: checkLineUp,
  setup: (options, seats, seed) => ({ ...dealTown(options, seats, seed), done: [] }),
  seats: ({ roles }) => roles.length,
  prompts,
  step(town, actor, move) {
    if (!prompts(town).some((prompt) => prompt.actor === actor)) return refuse("notNow");
    const events: TownEvent[] = [];
    if (typeof actor === "number") return play(town, actor, move, events) ?? events;
    if (move.type !== "next") return refuse("notNow");
    tick(town, events);
    return events;
  },
  view: viewDigital,
  result: resultOf,
  resample,
  randomMove,
  yetToChoose(town) {
    if (town.step === "deal") return livingIn(town).filter((seat) => !town.done.includes(seat));
    // Without the police's look, no pick counts on the first night.
    const counts = town.step === "night" && (town.nights.length > 1 || town.options.firstNightLook);
    return counts ? livingIn(town).filter((seat) => tonight(town).picks[seat] === null) : null;
  },
  mayTalk,
  channels,
};
