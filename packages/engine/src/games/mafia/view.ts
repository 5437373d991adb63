import { clone, itemAt, type MatchResult, type Seat, type Viewer } from "../../core";
import { MOST_QUIET_DAYS, resultOf, storyOf } from "./ending";
import { type LineUp, lineUpOf, type Role, type TownOptions } from "./line-up";
import { maySaveSelf } from "./night";
import {
  type Day,
  type Death,
  livingIn,
  type Night,
  type Statement,
  type Step,
  type Story,
  seatsWith,
  type Town,
} from "./state";

export interface Finding {
  night: number;
  seat: Seat;
  isMafia: boolean;
}

/** What one player knows and the table does not. */
export interface Secrets {
  seat: Seat;
  role: Role;
  /** The rest of the mafia, for one of them. */
  partners: Seat[];
  /** With only their own picks and their partners'. */
  nights: Night[];
  findings: Finding[];
  maySaveSelf: boolean;
}

export interface TownView<Options extends TownOptions = TownOptions> {
  options: Options;
  step: Step;
  moment: number;
  seats: number;
  lineUp: LineUp;
  /** The number of the night, or of the day after it. It is 0 in the deal. */
  round: number;
  living: Seat[];
  /** With a role where the dead show theirs. */
  deaths: (Death & { role: Role | null })[];
  /** A vote that is still open shows nothing. */
  days: Day[];
  quietDays: number;
  own: Secrets | null;
  story: Story | null;
  result: MatchResult | null;
}

/** If this day ends with nobody dead, the mafia win. */
export const isLastChance = ({ quietDays, step }: TownView): boolean =>
  quietDays === MOST_QUIET_DAYS - 1 && ["talk", "vote", "defence", "verdict"].includes(step);

/** Every claim to be the police so far, true or not. */
export const policeClaims = ({ days }: TownView): Statement[] =>
  days.flatMap(({ statements }) => statements).filter(({ kind }) => kind !== "suspect");

/** What one of the police has learnt in these nights, which are all from the first on. */
export function findingsOf(roles: Role[], nights: Night[], police: Seat, firstNightLook: boolean): Finding[] {
  return nights.flatMap(({ picks }, index) => {
    const seat = picks[police] ?? null;
    return seat === null || (index === 0 && !firstNightLook)
      ? []
      : { night: index + 1, seat, isMafia: roles[seat] === "mafia" };
  });
}

function secretsOf(town: Town, seat: Seat, pickIsFinal: boolean): Secrets {
  const { roles, nights, options, step } = town;
  const role = itemAt(roles, seat);
  const team = role === "mafia" ? seatsWith(town, "mafia") : [seat];
  const answered = step === "night" && !pickIsFinal ? nights.slice(0, -1) : nights;
  return {
    ...{ seat, role },
    partners: team.filter((each) => each !== seat),
    nights: nights.map(({ picks, target }) => ({
      picks: picks.map((pick, by) => (team.includes(by) ? pick : null)),
      target: role === "mafia" ? target : null,
    })),
    findings: role === "police" ? findingsOf(roles, answered, seat, options.firstNightLook) : [],
    maySaveSelf: role === "doctor" && maySaveSelf(town, seat),
  };
}

/** Where a pick can still be changed, the police must not have its answer yet. */
export function viewTown<Options extends TownOptions>(
  town: Town<Options>,
  viewer: Viewer,
  pickIsFinal: boolean,
): TownView<Options> {
  const { options, step, moment, roles, quietDays, ending } = town;
  return {
    ...{ options, step, moment, quietDays },
    seats: roles.length,
    lineUp: lineUpOf(options, roles.length),
    round: town.nights.length,
    living: livingIn(town),
    deaths: town.deaths.map((death) => ({
      ...death,
      role: options.revealDead ? itemAt(roles, death.seat) : null,
    })),
    days: town.days.map(({ victim, statements, ballots, answers, hands, accused, verdict }) =>
      clone({
        ...{ victim, statements, hands, accused, verdict },
        ballots: hands ? ballots : [],
        answers: verdict ? answers : [],
      }),
    ),
    own: typeof viewer === "number" && roles[viewer] ? secretsOf(town, viewer, pickIsFinal) : null,
    story: ending && storyOf(town, ending),
    result: resultOf(town),
  };
}
