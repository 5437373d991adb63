import { type Seat, sum } from "@nightkeeper/engine/core";
import {
  isLastChance,
  MOST_STATEMENTS,
  policeClaims,
  type Statement,
  statementsBy,
} from "@nightkeeper/engine/mafia";
import { chance } from "../bot";
import type { Level } from "../levels";
import { claimantsIn } from "./beliefs";
import type { Mind } from "./mind";

type Words = Omit<Statement, "seat">;

/** What share each voice against someone adds to a suspicion. Votes that scatter end in a tie. */
const PULL_OF_A_VOICE = 0.25;
/** The accused is spared when they seem this much less likely than the next player. A bot stands by its own vote. */
const BENEFIT_OF_DOUBT = { ownSuspect: 0.1, other: 0.6 };
/** How much of its suspicion one of the mafia admits to, when it is of a partner. */
const SHIELD = 0.6;
/** How often one of the mafia who has been named answers by claiming to be the police. */
const NERVE: Record<Level, number> = { easy: 0, normal: 0.5, hard: 1 };

export function suspectFor(mind: Mind): Seat {
  const { view, own, level, choose, suspicionOf } = mind;
  const against = (view.days.at(-1)?.statements ?? []).filter(({ kind }) => kind !== "foundInnocent");
  const voices = (seat: Seat): number =>
    new Set(against.flatMap((each) => (each.about === seat ? each.seat : []))).size;
  const found = (seat: Seat): boolean | undefined => own.findings.find((each) => each.seat === seat)?.isMafia;
  const scoreOf = (seat: Seat): number => {
    // What the police has seen outweighs any crowd.
    if (found(seat) !== undefined) return found(seat) ? 10 : -10;
    const loyalty = own.partners.includes(seat) ? SHIELD : 1;
    return suspicionOf(seat) * (1 + voices(seat) * PULL_OF_A_VOICE) * loyalty;
  };
  // Never to vote for a partner is a pattern, which a bot that remembers the votes would read.
  const mayBetray = level !== "easy" && !isEndgame(mind);
  return mayBetray
    ? choose(
        scoreOf,
        view.living.filter((seat) => seat !== own.seat),
      )
    : choose(scoreOf);
}

/** The police keeps quiet while it has found only citizens, unless it must speak or is about to lose its chance. */
function report({ view, own }: Mind): Words | undefined {
  const told = policeClaims(view).filter(({ seat }) => seat === own.seat);
  const untold = own.findings.filter(
    ({ seat }) =>
      seat !== own.seat && view.living.includes(seat) && !told.some(({ about }) => about === seat),
  );
  const finding = untold.find(({ isMafia }) => isMafia) ?? untold[0];
  const mustSpeak = view.step === "defence" || claimantsIn(view).length > 0 || own.findings.length > 1;
  if (!finding || !(finding.isMafia || mustSpeak || view.living.length <= 4)) return undefined;
  return { kind: finding.isMafia ? "foundMafia" : "foundInnocent", about: finding.seat };
}

function counterClaim({ view, own, level, random, strangers }: Mind): Words | undefined {
  const claims = policeClaims(view);
  const accuser = claims.find(
    ({ seat, kind, about }) => kind === "foundMafia" && about === own.seat && strangers.includes(seat),
  );
  const taken = claims.some(({ seat }) => seat === own.seat || own.partners.includes(seat));
  return accuser && !taken && chance(random, NERVE[level])
    ? { kind: "foundMafia", about: accuser.seat }
    : undefined;
}

/** Undefined once it has nothing more to say. Each bot opens with something, so that speaking marks nobody out. */
export function nextWords(mind: Mind): Words | undefined {
  const { view, own } = mind;
  const said = statementsBy(own.seat, view.days.at(-1));
  if (said.length >= MOST_STATEMENTS) return undefined;
  const claim = own.role === "police" ? report(mind) : own.role === "mafia" ? counterClaim(mind) : undefined;
  return claim ?? (said.length === 0 ? { kind: "suspect", about: suspectFor(mind) } : undefined);
}

/** One wrong execution and one night would end it, so the mafia need pretend no longer. */
const isEndgame = ({ view, own }: Mind): boolean =>
  2 * (1 + own.partners.filter((seat) => view.living.includes(seat)).length) + 2 >= view.living.length;

export function wouldExecute(mind: Mind, accused: Seat): boolean {
  const { view, own, suspicionOf } = mind;
  const others = view.living.filter((seat) => seat !== own.seat);
  const usual = sum(others.map(suspicionOf)) / others.length;
  const named = view.days
    .at(-1)
    ?.ballots.some(({ seat, suspect }) => seat === own.seat && suspect === accused);
  const asCitizen =
    isLastChance(view) || suspicionOf(accused) >= usual * BENEFIT_OF_DOUBT[named ? "ownSuspect" : "other"];
  if (own.role !== "mafia") return asCitizen;
  return isEndgame(mind) ? !own.partners.includes(accused) : asCitizen;
}
