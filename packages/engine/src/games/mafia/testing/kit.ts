import { expect } from "vitest";
import { range } from "../../../core";
import { MOST_QUIET_DAYS } from "../ending";
import { cardsOf, lineUpOf, USUAL_TOWN } from "../line-up";
import { livingIn } from "../state";

const CHANGED = {
  ...USUAL_TOWN,
  mafia: 2,
  police: 2,
  doctors: 1,
  selfSave: "never",
  revealDead: true,
  firstNightLook: true,
};
const TWO_DOCTORS = { ...USUAL_TOWN, police: 0, doctors: 2, selfSave: "always" };

function companionMove({ between, oneIn, pick }, { step, seats, living, reading }) {
  const anyone = () => (oneIn(10) ? between(0, seats) : pick(living));
  if (oneIn(400)) return { type: "stop" };
  if (oneIn(10)) return { type: "undo" };
  if (oneIn(15)) return { type: oneIn(4) ? "leave" : "peek", seat: anyone() };
  if (step === "night" && !reading && !oneIn(4)) return { type: "pick", target: oneIn(8) ? null : anyone() };
  if (step === "verdict") return { type: "verdict", yes: between(0, seats), no: between(0, 2) };
  if (step !== "vote") return { type: "next" };
  const pointedAt = range(between(0, living.length + 1)).map(anyone);
  return {
    type: "hands",
    hands: range(seats).map((seat) => pointedAt.filter((each) => each === seat).length),
  };
}

function expectSound(town) {
  const { roles, options, deaths, nights, days, quietDays, ending } = town;
  const living = livingIn(town);
  const mafia = living.filter((seat) => roles[seat] === "mafia").length;
  expect({
    cards: roles.toSorted().join(),
    eachDiesOnce: living.length + deaths.length === roles.length,
    goesOn:
      ending?.by === "stopped" || (mafia > 0 && mafia * 2 < living.length && quietDays < MOST_QUIET_DAYS),
    firstMorning: days[0]?.victim ?? null,
    victimsWereTargets: days.every(({ victim }, index) => victim === null || victim === nights[index].target),
  }).toEqual({
    cards: cardsOf(lineUpOf(options, roles.length)).sort().join(),
    eachDiesOnce: true,
    goesOn: !ending?.winner,
    firstMorning: null,
    victimsWereTargets: true,
  });
}

export const kit = {
  "mafia/companion": {
    options: [
      { ...USUAL_TOWN, device: "middle" },
      { ...CHANGED, device: "middle" },
      { ...TWO_DOCTORS, device: "passed" },
    ],
    someMove: companionMove,
    expectSound: ({ present }) => expectSound(present),
  },
  "mafia/digital": {
    options: [
      { ...USUAL_TOWN, nightSeconds: 25 },
      { ...CHANGED, nightSeconds: 5 },
    ],
    expectSound,
  },
};
