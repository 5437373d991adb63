import {
  actionFor,
  type Card,
  defaultMove,
  faceOf,
  fine,
  fineRange,
  type Inn,
  type InnMove,
  type NightMove,
  visitActions,
  wageEarners,
} from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { best } from "../bot";
import { judge } from "./judge";
import { Outlook } from "./outlook";
import type { Weights } from "./weights";

export function moveFor(outlook: Outlook, type: NightMove["type"], card: Card, detail: number): NightMove {
  return actionFor(outlook.inn, outlook.seat, type, card, detail, (_table, _player, verb, targets) =>
    outlook.payment(verb, targets),
  );
}

/** Rich guests go where this seat has a bell. Poor ones tend to live until morning, so they go where it has a key. */
function lodge({ rooms, deck }: Inn, seat: Seat): InnMove {
  const { rank } = faceOf(deck.at(-1) as Card);
  const side = (owner: Seat | null): number => (owner === null ? 0 : owner === seat ? 1 : -0.4);
  const empty = rooms.flatMap((room, index) => (room.guest === null ? { ...room, index } : []));
  const { index } = best(
    empty,
    ({ key, service }) => side(service) * (rank - 1.4) + side(key) * (1.5 - rank) * 0.2,
  );
  return { type: "lodge", room: index };
}

function payFine(outlook: Outlook): InnMove {
  const { player } = outlook;
  const { min, max } = fineRange(player, player.corpses.length);
  const cashLeft = player.cash + fine(player, player.corpses.length, min).cash;
  return { type: "payFine", checks: cashLeft < outlook.wagesToFind ? Math.min(max, min + 1) : min };
}

/** The move that the rules of thumb like best. `slip` adds an error to each judgement. */
export function instinct(inn: Inn, seat: Seat, slip?: () => number, weights?: Weights): InnMove {
  if (inn.phase === "evening") return lodge(inn, seat);
  if (inn.phase === "dawn") return defaultMove(inn, seat);
  const outlook = new Outlook(inn, seat, weights);
  if (inn.phase === "fines") return payFine(outlook);
  if (inn.phase === "wages") {
    const earners = wageEarners(inn, outlook.player);
    return {
      type: "dismiss",
      cards: outlook.hand
        .flatMap(({ card }) => (earners.includes(card) ? card : []))
        .slice(0, outlook.player.unpaid),
    };
  }
  let top = { worth: Number.NEGATIVE_INFINITY, type: "pass" as NightMove["type"], card: 0, detail: 0 };
  visitActions(inn, seat, (type, card, detail) => {
    const worth = judge(outlook, type, card, detail) + (slip?.() ?? 0);
    if (worth > top.worth) top = { worth, type, card, detail };
  });
  return moveFor(outlook, top.type, top.card, top.detail);
}

/** A playout's moves. Who sleeps where matters too little to spend its time on. */
export const quickInstinct = (inn: Inn, seat: Seat, weights?: Weights): InnMove =>
  inn.phase === "evening" ? defaultMove(inn, seat) : instinct(inn, seat, undefined, weights);
