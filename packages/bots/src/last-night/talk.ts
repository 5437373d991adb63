import { itemAt, type Seat } from "@nightkeeper/engine/core";
import {
  type Claim,
  clashesIn,
  type DigitalMove,
  type DigitalView,
  KILL,
  MAX_REMARKS,
  type OwnRound,
  type PublicRound,
  type Remark,
  suspectsIn,
} from "@nightkeeper/engine/last-night";
import { best, chance, type Turn, unit } from "../bot";
import { evidenceClaimed, oddsOfGuilt, proven, suspectOf, theories, vouchedBy } from "./beliefs";
import { type Habits, habitsOf } from "./habits";
import { whatWasSeen } from "./testimony";

type AtTable = Turn<DigitalView>;

const thisRound = ({ view }: AtTable): PublicRound => itemAt(view.case.rounds, view.case.rounds.length - 1);
const claiming = (claim: Claim): DigitalMove => ({ type: "claim", claim });
const remarking = (remark: Remark): DigitalMove => ({ type: "remark", remark });

const remarksBy = (seat: Seat, rounds: PublicRound[]): Remark[] =>
  rounds.flatMap(({ remarks = [] }) => remarks.flatMap((made) => (made.seat === seat ? made.remark : [])));

/** A culprit reasons as a witness would, and so names the likeliest scapegoat. */
function plainSuspicion(turn: AtTable): Seat | null {
  const { view, seat, level, random } = turn;
  if (level === "easy" || view.case.rounds.length < 2 || !chance(random, 0.4)) return null;
  const all = theories(view, seat, level === "hard", turn);
  const { culprit } = itemAt(all, 0);
  return oddsOfGuilt(all, culprit) > 0.45 ? culprit : null;
}

/** It keeps to its suspect while they are in the case, and never turns on someone whom it has stood up for. */
function suspicion(turn: AtTable, { points, sureAt }: Habits): Seat | null {
  const { view, seat, level, random } = turn;
  const defended = remarksBy(seat, view.case.rounds).flatMap((made) =>
    made.kind === "defend" ? made.about : [],
  );
  const others = suspectsIn(view).filter((other) => other !== seat && !defended.includes(other));
  if (others.length === 0 || !chance(random, points)) return null;
  const standing = others.find((other) => other === suspectOf(view, seat));
  if (standing !== undefined) return standing;
  const all = theories(view, seat, level === "hard", turn);
  const likeliest = best(others, (other) => oddsOfGuilt(all, other) + unit(random) * 0.01);
  return oddsOfGuilt(all, likeliest) >= sureAt ? likeliest : null;
}

/** All that it could answer in this round, most pressing first. It speaks from its own story, true or not. */
function answers(turn: AtTable): Remark[] {
  const { view, seat } = turn;
  const round = thisRound(turn);
  const heard = round.claims.filter((made) => made.seat !== seat);
  const suspicions = heard.flatMap(({ seat: to, claim }) =>
    claim.kind === "suspect" ? { to, about: claim.seat } : [],
  );
  const ownCards = evidenceClaimed(round, seat);
  const disputed = (round.remarks ?? []).flatMap(({ seat: to, remark }) =>
    remark.kind === "dispute" && remark.to === seat && ownCards.includes(remark.card)
      ? { to, card: remark.card }
      : [],
  );
  const quarrels = clashesIn(view.case)
    .filter(
      ({ reason, statements }) => reason !== "noneMissing" && statements.some((each) => each.seat === seat),
    )
    .flatMap(({ statements }) => statements.filter((each) => each.seat !== seat))
    .flatMap(({ seat: to, cards }) =>
      cards
        .filter((card) => card !== KILL)
        .slice(0, 1)
        .map((card) => ({ to, card })),
    );
  const inQuarrel = (to: Seat): boolean => quarrels.some((each) => each.to === to);
  const shared = round.holders.flatMap(({ seat: to }) =>
    evidenceClaimed(round, to)
      .filter((card) => to !== seat && !inQuarrel(to) && !proven(view).includes(card))
      .filter((card) => vouchedBy(view, seat).includes(card))
      .map((card) => ({ to, card })),
  );
  const own = suspectOf(view, seat);
  const hasOwn = own !== undefined && suspectsIn(view).includes(own);
  return [
    ...suspicions.filter(({ about }) => about === seat).map(({ to }): Remark => ({ kind: "deny", to })),
    ...disputed.map((each): Remark => ({ kind: "insist", ...each })),
    ...quarrels
      .filter(({ to }) => !disputed.some((each) => each.to === to))
      .map((each): Remark => ({ kind: "dispute", ...each })),
    ...suspicions
      .filter(({ about }) => hasOwn && about !== seat)
      .map((each): Remark => ({ kind: each.about === own ? "agree" : "defend", ...each })),
    ...shared.map((each): Remark => ({ kind: "confirm", ...each })),
  ];
}

const isPersonal = ({ kind }: Remark): boolean => kind === "deny" || kind === "insist" || kind === "dispute";

/** It answers whatever touches itself, once to each speaker. Of the rest, one line a round is enough. */
function answer(turn: AtTable): Remark | undefined {
  const made = remarksBy(turn.seat, [thisRound(turn)]);
  return made.length >= MAX_REMARKS
    ? undefined
    : answers(turn).find((remark) =>
        isPersonal(remark)
          ? !made.some(
              (each) => each.kind === remark.kind && "to" in each && "to" in remark && each.to === remark.to,
            )
          : made.length === 0,
      );
}

/** The next thing to say this round, if anything: what it saw, perhaps whom it suspects, and its answers. */
export function nextWords(turn: AtTable, own: OwnRound): DigitalMove | null {
  const { seat } = turn;
  const round = thisRound(turn);
  const habits = habitsOf(turn, seat);
  const claims = round.claims.flatMap((made) => (made.seat === seat ? made.claim : []));
  const remarks = remarksBy(seat, [round]);
  const hasPlaced = own.placed !== null;
  if (claims.length + remarks.length === 0 && !hasPlaced) {
    const cards = whatWasSeen(turn, own);
    return cards ? claiming({ kind: "saw", cards: cards.toSorted() }) : remarking({ kind: "silent" });
  }
  const mayPoint = !hasPlaced && claims.length + remarks.length === 1;
  const suspect = mayPoint ? (habits ? suspicion(turn, habits) : plainSuspicion(turn)) : null;
  if (suspect !== null) return claiming({ kind: "suspect", seat: suspect });
  const remark = habits && answer(turn);
  return remark ? remarking(remark) : null;
}
