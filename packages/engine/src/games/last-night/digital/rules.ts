import {
  type Actor,
  checkPlayerCount,
  createRandom,
  type DigitalRules,
  type Prompt,
  type Refusal,
  range,
  type Seat,
  shuffle,
} from "../../../core";
import { PLAYERS } from "../components";
import { pointStack } from "../points";
import { refuse } from "../refusals";
import type { DigitalMove, DigitalOptions } from "../schemas";
import {
  accuse,
  dealCase,
  endCulpritMove,
  give,
  giverOf,
  holdBack,
  lastClosed,
  mustAccuse,
  receiversOf,
  startRounds,
} from "./case";
import { randomMove } from "./choices";
import { resampleMatch } from "./resample";
import { beginRound, discard, makeRemark, place, testify } from "./round";
import { currentRound, type DigitalEvent, type DigitalStep, enter, isCaseOpen, type Match } from "./state";
import { type DigitalView, resultOf, viewMatch } from "./view";

export interface LastNight {
  options: DigitalOptions;
  state: Match;
  move: DigitalMove;
  event: DigitalEvent;
  view: DigitalView;
}

/** The first, the culprit's and the reveal are the clock's own, and the same under every timer. */
export const STEP_SECONDS: Record<DigitalStep, number> = {
  evidence: 12,
  draft: 30,
  testimony: 120,
  culpritMove: 15,
  accusation: 60,
  reveal: 5,
  gift: 30,
  betweenCases: 60,
  over: 0,
};

/** A secret window closes once every living seat has tapped, but never sooner than this. */
export const SHORTEST_WINDOW_SECONDS = 5;

function prompts(match: Match): Prompt<DigitalMove>[] {
  const { step, moment } = match;
  const ask = (actor: Actor, defaultMove: DigitalMove): Prompt<DigitalMove> => ({
    id: `${moment}.${actor}`,
    actor,
    defaultMove,
    seconds: STEP_SECONDS[step],
  });
  const allow = (actor: Actor, what: string): Prompt<DigitalMove> => ({
    id: `${moment}.${actor}.${what}`,
    actor,
    defaultMove: null,
    optional: true,
  });
  if (step === "over") return [];
  if (step === "reveal") return [ask("clock", { type: "next" })];
  // Everyone is offered the same, and nobody is waited for by name.
  const secretWindow = (allHaveTapped: boolean): Prompt<DigitalMove> => ({
    ...ask("clock", { type: "next" }),
    ...(allHaveTapped && { cutToSeconds: SHORTEST_WINDOW_SECONDS }),
  });
  if (step === "evidence") {
    const { seated, looked = [] } = match.case;
    const yetToLook = seated.filter((seat) => !looked.includes(seat));
    return [secretWindow(yetToLook.length === 0), ...yetToLook.map((seat) => allow(seat, "look"))];
  }

  const { holders, claims, remarks = [] } = currentRound(match.case);
  const said = [...claims, ...remarks];
  const mayClaim = holders
    .filter(({ seat }) => !match.case.eliminated.includes(seat))
    .map(({ seat }) => allow(seat, `claim${said.filter((made) => made.seat === seat).length}`));
  switch (step) {
    case "draft":
      return holders
        .filter(({ discarded }) => !discarded)
        .map(({ seat }) => ask(seat, { type: "discard", cards: [] }));
    case "testimony":
      return [
        ...holders
          .filter(({ placed }) => placed === null)
          .map(({ seat }) => ask(seat, { type: "place", card: null })),
        ...mayClaim,
      ];
    case "culpritMove":
      return [
        secretWindow(holders.every(({ tapped }) => tapped)),
        ...holders.map(({ seat }) => allow(seat, "tap")),
      ];
    case "accusation":
      return [
        ask(
          match.case.police,
          mustAccuse(match) ? { type: "accuse", accusation: null } : { type: "holdBack" },
        ),
        ...mayClaim,
      ];
    case "gift": {
      const closed = lastClosed(match);
      return [
        ask(
          giverOf(closed),
          receiversOf(closed).includes(null) ? { type: "giveNothing" } : { type: "give", to: null },
        ),
      ];
    }
    case "betweenCases":
      return [
        ...match.seated
          .filter((seat) => !match.ready.includes(seat))
          .map((seat) => ask(seat, { type: "next" })),
        allow("facilitator", "table"),
      ];
  }
}

function openCaseIfReady(match: Match): void {
  if (!match.seated.every((seat) => match.ready.includes(seat))) return;
  match.ready = [];
  match.case = dealCase(match.random, match.seated);
  enter(match, "evidence");
}

function facilitate(match: Match, move: DigitalMove, events: DigitalEvent[]): Refusal | null {
  if (move.type === "stop") {
    match.stoppedEarly = true;
    enter(match, "over");
  } else if (move.type === "reseat") {
    const refusal = checkPlayerCount(move.seated.length, PLAYERS);
    if (refusal) return refusal;
    while (match.players.length <= Math.max(...move.seated))
      match.players.push({ pointCards: [], casesAsCulprit: 0 });
    match.seated = [...move.seated];
    events.push({ type: "reseated", to: "all", seated: move.seated });
    openCaseIfReady(match);
  } else return refuse("notNow");
  return null;
}

function playSeat(match: Match, seat: Seat, move: DigitalMove, events: DigitalEvent[]): Refusal | null {
  const { step } = match;
  if (step === "evidence") {
    if (move.type !== "look") return refuse("notNow");
    match.case.looked = [...(match.case.looked ?? []), seat];
    return null;
  }
  const holder = currentRound(match.case).holders.find((each) => each.seat === seat);
  const isPolice = seat === match.case.police;
  if (step === "draft" && move.type === "discard" && holder)
    return discard(match, holder, move.cards, events);
  if ((step === "testimony" || step === "accusation") && move.type === "claim")
    return testify(match, seat, move.claim, events);
  if (step === "testimony" && move.type === "remark") return makeRemark(match, seat, move.remark, events);
  if (step === "testimony" && move.type === "place" && holder) return place(match, holder, move.card, events);
  if (step === "accusation" && move.type === "accuse" && isPolice)
    return accuse(match, move.accusation, events);
  if (step === "accusation" && move.type === "holdBack" && isPolice) return holdBack(match, events);
  if (step === "gift" && move.type === "give") return give(match, move.to ?? "random", events);
  if (step === "gift" && move.type === "giveNothing") return give(match, null, events);
  if (step === "culpritMove" && move.type === "tap" && holder) {
    holder.tapped = move.field;
    events.push({ type: "tapped", to: [seat], seat, field: move.field });
  } else if (step === "betweenCases" && move.type === "next") {
    match.ready.push(seat);
    openCaseIfReady(match);
  } else return refuse("notNow");
  return null;
}

function tick(match: Match, move: DigitalMove, events: DigitalEvent[]): Refusal | null {
  if (move.type !== "next") return refuse("notNow");
  if (match.step === "evidence") startRounds(match, events);
  else if (match.step === "culpritMove") endCulpritMove(match, events);
  else beginRound(match, events);
  return null;
}

/** Last Night with no cards. */
export const lastNight: DigitalRules<LastNight> = {
  version: 1,
  players: PLAYERS,
  openHands: false,
  setup(options, seats, seed) {
    const random = createRandom(seed);
    const seated = range(seats);
    return {
      options,
      random,
      step: "evidence",
      moment: 0,
      seated,
      players: seated.map(() => ({ pointCards: [], casesAsCulprit: 0 })),
      stack: shuffle(random, pointStack(options)),
      case: dealCase(random, seated),
      closedCases: [],
      ready: [],
      stoppedEarly: false,
    };
  },
  seats: ({ players }) => players.length,
  prompts,
  step(match, actor, move) {
    if (!prompts(match).some((prompt) => prompt.actor === actor)) return refuse("notNow");
    const events: DigitalEvent[] = [];
    if (actor === "clock") return tick(match, move, events) ?? events;
    return (
      (actor === "facilitator" ? facilitate(match, move, events) : playSeat(match, actor, move, events)) ??
      events
    );
  },
  view: viewMatch,
  result: resultOf,
  resample: resampleMatch,
  randomMove,
  yetToChoose({ step, case: open }) {
    if (step === "evidence") return open.seated.filter((seat) => !open.looked?.includes(seat));
    return step === "culpritMove"
      ? currentRound(open).holders.flatMap(({ seat, tapped }) => (tapped ? [] : seat))
      : null;
  },
  mayTalk: (match, seat) => !isCaseOpen(match.step) || !match.case.eliminated.includes(seat),
  reseat: (match, seated) =>
    match.step === "betweenCases" &&
    seated.join() !== match.seated.join() &&
    !checkPlayerCount(seated.length, PLAYERS)
      ? { type: "reseat", seated }
      : null,
};
