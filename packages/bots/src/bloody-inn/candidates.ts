import {
  type Action,
  checkAction,
  faceOf,
  type Inn,
  isPeasant,
  type NightMove,
  takesMany,
  visitActions,
} from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { moveFor } from "./instinct";
import { judge } from "./judge";
import { Outlook } from "./outlook";

const MOST = 10;

/** The best single targets taken together, for a seat whose annex allows it. */
function combinations(outlook: Outlook, singles: NightMove[]): Action[] {
  const combined: Action[] = [];
  for (const verb of ["bribe", "kill", "bury"] as const) {
    if (!takesMany(outlook.player, verb)) continue;
    let sofar: Action | undefined;
    for (const move of singles) {
      if (move.type !== verb || (verb !== "bury" && move.targets.some(isPeasant))) continue;
      const targets = [...(sofar?.targets ?? []), ...move.targets];
      const next: Action = { ...move, targets, pay: outlook.payment(verb, targets) };
      if (next.type === "bury" && sofar?.type === "bury") next.owners = [...sofar.owners, ...next.owners];
      if (checkAction(outlook.inn, outlook.seat, next)) continue;
      if (sofar) combined.push(next);
      sofar = next;
    }
  }
  return combined;
}

/** The actions worth searching, likeliest first: one payment each, no two alike, and the best of every kind. */
export function candidates(inn: Inn, seat: Seat): NightMove[] {
  const outlook = new Outlook(inn, seat);
  const judged = new Map<string, { worth: number; move: NightMove }>();
  visitActions(inn, seat, (type, card, detail) => {
    const owner = inn.rooms.find(({ guest }) => guest === card)?.key;
    const likeness = `${type} ${card < 0 ? "" : faceOf(card).name} ${type === "build" ? "" : detail}`;
    // Of two equal guests, take the one who would pay a rival's rent.
    const worth =
      judge(outlook, type, card, detail) + (owner === seat ? -0.01 : typeof owner === "number" ? 0.01 : 0);
    if (worth > (judged.get(likeness)?.worth ?? Number.NEGATIVE_INFINITY))
      judged.set(likeness, { worth, move: moveFor(outlook, type, card, detail) });
  });
  const ranked = [...judged.values()].sort((a, b) => b.worth - a.worth).map(({ move }) => move);
  const kept = ranked.filter(
    (move, index) => index < MOST || ranked.findIndex(({ type }) => type === move.type) === index,
  );
  return [...kept, ...combinations(outlook, ranked)];
}
