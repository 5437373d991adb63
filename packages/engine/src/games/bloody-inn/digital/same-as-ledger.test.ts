import fc from "fast-check";
import { expect, test } from "vitest";
import { clone, createRandom, pick } from "../../../core";
import { seedOf } from "../../../testing/seeds";
import { exitCounts, faceOf, LENGTHS, listMoves, play, RULE_SETS, setupInn, wageEarners } from "..";
import { ledgerTable } from "../testing/ledger-table";

function entriesFor(seat, move) {
  const faces = move.targets?.map(faceOf);
  if (move.type === "kill") return [{ type: "kill", seat, corpses: faces.length }];
  if (move.type === "build") return [{ type: "build", seat, card: faces[0].name }];
  if (move.type === "bury")
    return faces.map(({ pocket }, index) => ({ type: "bury", seat, pocket, owner: move.owners[index] }));
  return [{ ...move, seat }];
}

const options = fc.record({
  ruleSet: fc.constantFrom(...RULE_SETS),
  length: fc.constantFrom(...LENGTHS),
  unlimitedWealth: fc.boolean(),
  lodgeInRoomOrder: fc.boolean(),
});

test("a ledger that is told what happened in a digital game ends on the same scores", () => {
  fc.assert(
    fc.property(options, fc.integer({ min: 1, max: 4 }), fc.nat(), (options, seats, seed) => {
      const inn = setupInn({ ...options }, seats, seedOf(seed));
      const ledger = ledgerTable(seats, { ...options, followTurns: true, firstPlayer: inn.first });
      const random = createRandom(seedOf(seed + 1));
      const atDawn = () =>
        inn.players.map((player, seat) => ({
          corpses: player.corpses.length,
          fineChecks: 0,
          guests: inn.rooms
            .filter(({ key, guest }) => key === seat && guest !== null)
            .map(({ guest }) => faceOf(guest).rank),
          accomplices: wageEarners(inn, player).length,
        }));
      let morning = null;
      const settleMorning = () => {
        if (morning) ledger.enter(morning);
        morning = null;
      };

      while (inn.phase !== "over") {
        const [seat] = inn.asked;
        const moves = listMoves(inn, seat);
        // Random players seldom earn anything, so these take a burial or a build when they can.
        const earning = moves.filter(({ type }) => type === "bury" || type === "build");
        const players = atDawn();
        const events = [];
        expect(play(inn, seat, pick(random, earning.length > 0 ? earning : moves), events)).toBeNull();
        for (const event of events) {
          if (event.type === "acted") ledger.enter(...entriesFor(event.seat, event.move));
          // When everyone can only pass, one move runs on through whole days.
          if (event.type === "lodged")
            players[inn.rooms[event.room].key]?.guests.push(faceOf(event.card).rank);
          if (event.type === "checkedOut") for (const player of players) player.guests = [];
          if (event.type === "seized") players[event.seat].corpses = 0;
          if (event.type === "dismissed") players[event.seat].accomplices -= event.cards.length;
          if (event.type === "morning")
            morning = { type: "morning", police: event.police, players: clone(players), deckRanOut: false };
          if (event.reason === "fine" && morning) morning.players[event.seat].fineChecks = 0 - event.checks;
          if (event.type === "evening" || event.type === "closed") settleMorning();
          if (event.reason === "roomService")
            ledger.enter({
              type: "roomService",
              seat: event.seat,
              rank: event.cash + event.checks * 10 + event.lost,
            });
        }
      }
      const result = ledger.state.book.result ?? ledger.score(exitCounts(inn));
      expect(result).toEqual(inn.result);
    }),
    { seed: 1831, numRuns: 150 },
  );
});
