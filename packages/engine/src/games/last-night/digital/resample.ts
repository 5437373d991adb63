import { clone, fork, itemAt, pick, type Random, shuffle, without } from "../../../core";
import { componentsFor } from "../components";
import { pointStack } from "../points";
import { type DeckCard, deckWithout, HAND } from "./cards";
import { lastClosed } from "./case";
import { evidenceSeen } from "./choices";
import { type Holder, isCaseOpen, livingIn, type Match } from "./state";
import type { DigitalView, OwnRound, PublicRound, Recap } from "./view";

/** Deals one round backwards from its pile. Null when the draw contradicts the viewer's own cards. */
function tryRound(
  round: PublicRound,
  own: OwnRound | null,
  pile: DeckCard[] | null,
  deck: DeckCard[],
  random: Random,
): Holder[] | null {
  const others = round.holders.filter(({ seat }) => seat !== own?.seat);
  const refilled = round.holders.every(({ discards }) => discards !== null);
  const placedByOthers = shuffle(
    random,
    (pile && without(pile, own?.placed == null ? [] : [own.placed])) ?? [],
  );
  const loose = shuffle(random, without(deck, [...(own?.hand ?? []), ...placedByOthers]) ?? []);

  const hands = others.map(({ discards }) => {
    const size = refilled ? HAND : HAND - (discards ?? 0);
    const placed = placedByOthers.splice(0, 1);
    return [...placed, ...loose.splice(0, size - placed.length)];
  });
  const kept = others.map(({ discards }, index) =>
    shuffle(random, [...itemAt(hands, index)]).slice(0, HAND - (discards ?? 0)),
  );
  const thrown = without(deck, [...(own?.dealt ?? []), ...kept.flat()]);
  if (!thrown) return null;
  shuffle(random, thrown);

  return round.holders.map((holder): Holder => {
    const { seat, discards, hasPlaced } = holder;
    if (own && seat === own.seat)
      return {
        seat,
        dealt: own.dealt,
        discarded: own.discarded,
        drawn: own.drawn,
        placed: own.placed,
        tapped: own.tapped,
      };
    const index = others.indexOf(holder);
    const [hand, keep] = [itemAt(hands, index), itemAt(kept, index)];
    const discarded = thrown.splice(0, discards ?? 0);
    return {
      seat,
      dealt: [...keep, ...discarded],
      discarded: discards === null ? null : discarded,
      drawn: refilled ? without(hand, keep) : null,
      placed: hasPlaced ? itemAt(hand, 0) : null,
      tapped: null,
    };
  });
}

/** After a recap there is nothing left to guess. */
function fromRecap({ seat, saw, held, placed }: Recap, own: OwnRound | null): Holder {
  if (own?.seat === seat)
    return { seat, dealt: own.dealt, discarded: own.discarded, drawn: own.drawn, placed, tapped: own.tapped };
  const [dealt, drawn] = [saw.slice(0, HAND), saw.slice(HAND)];
  return {
    seat,
    dealt,
    discarded: without(dealt, held.slice(0, HAND - drawn.length)),
    drawn,
    placed,
    tapped: null,
  };
}

export function resampleMatch(seen: DigitalView, random: Random): Match {
  const view = clone(seen);
  const { options, step, moment, seated, closedCases, ready, own } = view;
  const { police, eliminated } = view.case;
  const players = view.case.seated.length;
  const closed = isCaseOpen(step) ? null : lastClosed(view);

  const suspects = livingIn(view.case).filter((seat) => seat !== police && seat !== own?.seat);
  const culprit = closed?.culprit ?? (own?.role === "culprit" ? own.seat : pick(random, suspects));
  const missing =
    closed?.missing ??
    own?.missing ??
    pick(random, without(componentsFor(players).evidence, evidenceSeen(view)) ?? []);

  const rounds = view.case.rounds.map((round, index) => {
    const mine = own?.rounds[index] ?? null;
    let holders = view.recap?.[index]?.map((line) => fromRecap(line, mine)) ?? null;
    // The real deal fits, so some draw does.
    while (!holders)
      holders = tryRound(round, mine, round.pile ?? own?.pile ?? null, deckWithout(missing, players), random);
    const { claims, remarks, count } = round;
    return { holders, claims, ...(remarks && { remarks }), count };
  });

  const stack = shuffle(
    random,
    without(
      pointStack(options),
      view.players.flatMap(({ pointCards }) => pointCards ?? []),
    ) ?? [],
  );
  return {
    ...{ options, step, moment, seated, closedCases, ready },
    random: fork(random),
    players: view.players.map(({ pointCards, pointCardCount, casesAsCulprit }) => ({
      pointCards: pointCards ?? stack.splice(0, pointCardCount),
      casesAsCulprit,
    })),
    stack,
    case: {
      police,
      culprit,
      missing,
      seated: view.case.seated,
      eliminated,
      rounds,
      ...(own?.looked && { looked: [own.seat] }),
    },
    ...(view.honesty && { honesty: { cases: closedCases.length, bySeat: view.honesty } }),
    stoppedEarly: view.result?.stoppedEarly ?? false,
  };
}
