import { createRandom, range, type Seed, shuffle, sum } from "../core";
import { copiesOf, type Deck, type GameScript, type LineUp, type Role } from "./format";

/** None of these stops a game: a table may have its own rules. */
export type DeckWarning =
  | { kind: "size"; cards: number; wanted: number }
  | { kind: "sideSize"; side: string; cards: number; wanted: number }
  | { kind: "needs"; role: string; needed: string }
  | { kind: "pairs"; role: string };

export const lineUpFor = ({ lineUps }: GameScript, players: number): LineUp | undefined =>
  lineUps.find((each) => each.players === players);

const cardsOf = (roles: Role[], deck: Deck): number => sum(roles.map(({ id }) => copiesOf(deck, id)));
const rolesOfSide = ({ roles }: GameScript, side: string): Role[] =>
  roles.filter((role) => role.side === side);
export const deckSize = ({ roles }: GameScript, deck: Deck): number => cardsOf(roles, deck);

/** The groups of roles that must each come to a number of cards. */
function quotas(script: GameScript, players: number): { side?: string; roles: Role[]; wanted: number }[] {
  const usual = script.fixedSides && lineUpFor(script, players)?.deck;
  if (!usual) return [{ roles: script.roles, wanted: players + script.spare }];
  return script.sides.map(({ id }) => {
    const roles = rolesOfSide(script, id);
    return { side: id, roles, wanted: cardsOf(roles, usual) };
  });
}

/** Brings a deck within its roles' limits, and as near its size as the roles that fill can. `kept` is left as it is. */
export function filled(script: GameScript, players: number, deck: Deck, kept?: string): Deck {
  const within = ({ min, max }: Role, copies: number): number => Math.max(min, Math.min(max, copies));
  const next = Object.fromEntries(
    script.roles.map((role) => [role.id, within(role, copiesOf(deck, role.id))]),
  );
  for (const { roles, wanted } of quotas(script, players))
    for (const role of roles.filter(({ id, fills }) => fills && id !== kept))
      next[role.id] = within(role, copiesOf(next, role.id) + wanted - cardsOf(roles, next));
  return next;
}

/** The line-up for this many, or the nearest one filled up. With none, it has each role once, as far as there is room. */
export function usualDeck(script: GameScript, players: number): Deck {
  const gap = (lineUp: LineUp): number => Math.abs(lineUp.players - players);
  const special = script.roles.filter(({ fills }) => !fills).slice(0, players + script.spare);
  const [nearest] = script.lineUps.toSorted((a, b) => gap(a) - gap(b));
  return filled(
    script,
    players,
    nearest?.deck ?? Object.fromEntries(special.map(({ id, inPairs }) => [id, inPairs ? 2 : 1])),
  );
}

/** For another number of players. What was picked beyond the usual line-up, or dropped from it, stays so. */
export function resized(script: GameScript, deck: Deck, from: number, to: number): Deck {
  const [before, after] = [usualDeck(script, from), usualDeck(script, to)];
  const changed = script.roles.filter(
    ({ id, fills }) => !fills && copiesOf(deck, id) !== copiesOf(before, id),
  );
  return filled(script, to, {
    ...after,
    ...Object.fromEntries(changed.map(({ id }) => [id, copiesOf(deck, id)])),
  });
}

export function deckWarnings(script: GameScript, players: number, deck: Deck): DeckWarning[] {
  const [cards, wanted] = [deckSize(script, deck), players + script.spare];
  const warnings: DeckWarning[] = cards === wanted ? [] : [{ kind: "size", cards, wanted }];
  for (const quota of quotas(script, players)) {
    const [side, own] = [quota.side, cardsOf(quota.roles, deck)];
    if (side && own !== quota.wanted)
      warnings.push({ kind: "sideSize", side, cards: own, wanted: quota.wanted });
  }
  for (const { id: role, needs, inPairs } of script.roles) {
    if (copiesOf(deck, role) === 0) continue;
    if (inPairs && copiesOf(deck, role) % 2 === 1) warnings.push({ kind: "pairs", role });
    for (const needed of needs)
      if (copiesOf(deck, needed) === 0) warnings.push({ kind: "needs", role, needed });
  }
  return warnings;
}

export const cardsIn = ({ roles }: GameScript, deck: Deck): string[] =>
  roles.flatMap(({ id }) => range(copiesOf(deck, id)).map(() => id));

/** A role for each seat, and then the spare cards. */
export const deal = (script: GameScript, deck: Deck, seed: Seed): string[] =>
  shuffle(createRandom(seed), cardsIn(script, deck));
