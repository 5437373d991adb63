import type { MemberView, RoomView } from "@nightkeeper/api";
import type { GameTypes, Seat } from "@nightkeeper/engine/core";
import type { Live, Playing } from "../live/useLiveTable";
import type { PastTable } from "./usePastTable";

interface Moment<T extends GameTypes> {
  state: T["state"];
  events: T["event"][];
  /** The seat that this device plays, or null to watch. */
  seat: Seat | null;
  local: NonNullable<Live["local"]>;
}

function membersOf({ match, portraits, live, nameOf }: PastTable): MemberView[] {
  return portraits.map((portrait, seat) => ({
    ...{ id: String(seat), name: nameOf(seat), portrait, temperament: live.temperaments[seat] ?? null },
    bot: match.players.find((player, index) => (player.seat ?? index) === seat)?.bot ?? null,
    ...{ present: true, ready: true, local: false, invited: false, standIn: false, left: false, host: false },
    ...{ away: false, gone: false, newcomer: false, timedOut: false, ratedLast: false },
    ...{ votedToEnd: false, askable: false },
  }));
}

function roomOf<T extends GameTypes>(
  table: PastTable<T>,
  { state, seat }: Moment<T>,
): RoomView<T["options"]> {
  const { match, module, rules, live } = table;
  return {
    ...{ id: match.id, module, options: live.options, players: rules.players, openHands: rules.openHands },
    stage: rules.result(state) ? "over" : "playing",
    members: membersOf(table),
    ...{ way: "online", timer: "none", code: null, revision: 0, spectators: 0 },
    ...{ locked: true, listed: false, rated: false, lateSeats: false, hasScreen: false, hostLent: false },
    ...{ paused: null, rematch: null, cannotSit: null, cannotStart: null, keptUntil: null, ending: null },
    ...{ votes: [], requests: [], allowed: [], removed: [] },
    you: {
      ...{ seats: seat === null ? [] : [seat], request: null, changes: null },
      ...{ host: false, screen: false, speaks: false, asking: false, mayVote: false, callsStandIns: false },
      ...{ leavingEnds: false, ratedLast: false, ranked: false, lostSeat: false, late: false },
    },
  };
}

/** A state as a game's own screen takes it, with no table behind it. Nothing is staged, and no move is taken. */
export function localMatch<T extends GameTypes>(table: PastTable<T>, moment: Moment<T>): Playing<T> {
  const { rules, nameOf, match } = table;
  const { state, events, seat, local } = moment;
  const prompts = rules.prompts(state);
  return {
    ...{ events, local, nameOf, room: roomOf(table, moment), access: { table: match.id } },
    game: {
      view: rules.view(state, seat ?? "spectator"),
      prompts: prompts.flatMap(({ id, actor, optional = false }) =>
        actor === seat ? { id, actor: seat, optional } : [],
      ),
      asked: prompts.flatMap(({ actor, optional }) => (typeof actor === "number" && !optional ? actor : [])),
      endsAt: null,
      mayTalk: false,
    },
    ...{ chat: [], missed: events.length, witnessed: false, connected: true, stalled: false, speaks: false },
    ...{ sending: null, delivery: null, refusal: null },
    setRefusal: () => {},
    leftMs: () => 0,
    play: async () => false,
    command: async () => false,
    playIfInTime: () => {},
  };
}
