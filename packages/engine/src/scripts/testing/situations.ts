import { readFileSync } from "node:fs";
import { range, sum } from "../../core";
import { readScriptFile } from "../file";

export const FIXTURE_TEXT = readFileSync(
  new URL("../../../fixtures/scripts/1.nightkeeper.json", import.meta.url),
  "utf8",
);
export const ghostShip = () => readScriptFile(FIXTURE_TEXT);

/** Every deck within the roles' limits that has the right number of cards, with each option on and off, on each kind of night. */
export function everySituation(script) {
  const decks = script.roles.reduce(
    (some, { id, min, max }) =>
      some.flatMap((deck) => range(max - min + 1, min).map((copies) => ({ ...deck, [id]: copies }))),
    [{}],
  );
  const settings = script.options.reduce((some, { id }) => some.flatMap((on) => [on, [...on, id]]), [[]]);
  return decks
    .map((deck) => ({ deck, players: sum(Object.values(deck)) - script.spare }))
    .filter(({ players }) => players >= script.players.min && players <= script.players.max)
    .flatMap((table) =>
      settings.flatMap((options) =>
        (script.moreNights ? [1, 2] : [1]).map((night) => ({ ...table, options, night })),
      ),
    );
}
