import { COMPANIONS } from "@nightkeeper/engine/registry";
import { KITS } from "@nightkeeper/engine/testing";
import { seatByName } from "@/features/companion/left-behind";
import { carryOver as carryOverLines } from "@/games/bloody-inn/ledger/carry-over";
import { carryOver } from "@/games/last-night/companion/carry-over";

export const PEOPLE = ["Ari", "Bo", "Cho", "Dan", "Eun", "Fay", "지영", "민수", "#6"];

const CARRY_OVER = { "last-night/companion": carryOver, "bloody-inn/ledger": carryOverLines };

/** A screen seats people by their names, which go along with the move. */
const reseatByName =
  (known) =>
  ({ some, between }) => {
    const names = [...known];
    const seated = some(PEOPLE, between(3, 6)).map((name) => seatByName(names, name));
    return { type: "reseat", seated, names };
  };

/** For each companion: options, and moves of the kinds that its screens make. Many of them break the rules. */
export const GAMES = Object.fromEntries(
  Object.entries(COMPANIONS).map(([id, module]) => [
    id,
    {
      ...module,
      carryOver: CARRY_OVER[id],
      someMove: (roll, view, known) => KITS[id].someMove(roll, view, reseatByName(known)),
      someOptions: ({ pick }) => pick(KITS[id].options),
    },
  ]),
);
