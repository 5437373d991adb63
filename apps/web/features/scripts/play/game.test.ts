import { BUILT_IN_SCRIPTS } from "@nightkeeper/engine/built-in-scripts";
import { usualDeck } from "@nightkeeper/engine/scripts";
import { expect, test } from "vitest";
import { playOf } from "./game";

const { avalon, werewolf } = BUILT_IN_SCRIPTS;
const DEALT = {
  roles: ["minion", "merlin", "servant", "assassin", "servant"],
  names: ["Ari", "Bo"],
  seen: 5,
};

test.each([
  ["the deck's sides", avalon, null, ["good"], [], "Good*, Good*, Good*, Evil, Evil"],
  [
    "those whose side was given",
    avalon,
    null,
    ["good"],
    [["Ari", "evil"]],
    "Ari Evil, Good*, Good*, Good*, Evil",
  ],
  [
    "what was dealt",
    avalon,
    DEALT,
    ["evil"],
    [],
    "Ari Evil Minion*, Bo Good Merlin, Good Loyal servant, Evil Assassin*, Good Loyal servant",
  ],
  [
    "only the winners, where cards are spare",
    werewolf,
    null,
    ["village", "tanner"],
    [],
    "Village*, Tanner*, , , ",
  ],
  ["no winner", werewolf, null, [], [["Ari", "wolves"]], "Ari Werewolves, , , , "],
])("the history gets %s", (_, script, dealt, winners, people, expected) => {
  const game = { id: "id", script, dealt, players: 5, deck: usualDeck(script, 5), startedAt: 0 };
  const { players } = playOf(game, { winners, people, finishedAt: 1 }, ({ name }) => name.en, "Title", "UTC");
  expect(
    players
      .map(({ name, team, role, won }) => [name, team, role].filter(Boolean).join(" ") + (won ? "*" : ""))
      .join(", "),
  ).toBe(expected);
});
