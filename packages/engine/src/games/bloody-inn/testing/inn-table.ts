import { clone, isRefusal, range } from "../../../core";
import { seedOf } from "../../../testing/seeds";
import { addAnnex, bloodyInn, faceOf, STANDARD_INN } from "..";

/** A published two-player game at the start of a night, with empty rooms and hands. Cards are asked for by name. */
export function innTable(options = {}, seats = 2) {
  const state = bloodyInn.setup({ ...STANDARD_INN, ruleSet: "published", ...options }, seats, seedOf(1));
  const { inn } = state;
  Object.assign(inn, { phase: "night", first: 0, turn: 0, asked: [0], bistro: [] });
  for (const room of inn.rooms) room.guest = null;
  for (const player of inn.players) player.hand = [];
  const unused = range(82);
  const cards = (names) =>
    names.map(
      (name) =>
        unused.splice(
          unused.findIndex((card) => faceOf(card).name === name),
          1,
        )[0],
    );
  const find = (names, among) => {
    const left = [...among];
    return names.map(
      (name) =>
        left.splice(
          left.findIndex((card) => faceOf(card).name === name),
          1,
        )[0],
    );
  };

  const table = {
    state,
    inn,
    events: [],
    player: (seat = 0) => inn.players[seat],
    names: (list) => list.map((card) => faceOf(card).name),
    hand: (seat = 0) => table.names(table.player(seat).hand),
    purse: (seat = 0) => [table.player(seat).cash, table.player(seat).checks],
    with({
      seat = 0,
      hand = [],
      corpses = [],
      annexes = [],
      rooms = [],
      bistro = 0,
      exit = [],
      deck,
      purse,
    }) {
      const player = table.player(seat);
      const [cash, checks] = purse ?? table.purse(seat);
      player.hand.push(...cards(hand));
      player.corpses.push(...cards(corpses));
      for (const name of annexes) addAnnex(inn, seat, name, []);
      for (const [room, name] of rooms.entries()) if (name) [inn.rooms[room].guest] = cards([name]);
      inn.bistro.push(...cards(range(bistro).map(() => "peasant")));
      inn.exit.push(...cards(exit));
      if (deck) inn.deck = cards(deck);
      Object.assign(player, { cash, checks });
      return table;
    },
    action(type, targets, pay = [], more = {}) {
      const { hand, corpses } = table.player(inn.asked[0]);
      const among = { build: hand, bury: corpses }[type] ?? [
        ...inn.rooms.flatMap(({ guest }) => guest ?? []),
        ...inn.bistro,
      ];
      const chosen = find(targets, among);
      const owners = type === "bury" && { owners: targets.map(() => inn.asked[0]) };
      return {
        type,
        targets: chosen,
        pay: find(
          pay,
          hand.filter((card) => !chosen.includes(card)),
        ),
        ...owners,
        ...more,
      };
    },
    play(move, seat = inn.asked[0]) {
      const outcome = bloodyInn.step(state, seat, move);
      if (isRefusal(outcome)) throw new Error(`${move.type}: ${outcome.refused}`);
      table.events.push(...outcome);
      return table;
    },
    act: (...args) => table.play(table.action(...args)),
    refusalOf: (move, seat = inn.asked[0]) => bloodyInn.step(clone(state), seat, move).refused,
    cannot: (...args) => table.refusalOf(table.action(...args)),
    morning() {
      Object.assign(inn, { phase: "dawn", asked: [0] });
      return table.play({ type: "endNight" });
    },
    lastMorning() {
      Object.assign(inn, { season: 2, deck: [] });
      return table.morning().inn.result;
    },
    timeOut() {
      const [{ actor, defaultMove }] = bloodyInn.prompts(state);
      return table.play(defaultMove, actor);
    },
  };
  return table;
}
