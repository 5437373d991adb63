import { type GameScript, resized } from "@nightkeeper/engine/scripts";
import { Preference, usePreference } from "@/storage/preference";
import { type Table, usualTable } from "../DeckPicker";

interface Chosen extends Table {
  daySeconds: number;
  dealing: boolean;
}

/** With what it was chosen from: the script's own set-up, and how many people were here. */
type LastTable = Chosen & { basis: string; present: number };

const lastTables = new Preference<Record<string, LastTable>>("script-tables", {});

const basisOf = ({ players, spare, roles, lineUps, options, day }: GameScript): string =>
  JSON.stringify([
    players,
    spare,
    roles.map(({ id, min, max }) => [id, min, max]),
    lineUps.map(({ deck }) => deck),
    options.map(({ id, on }) => [id, on]),
    day.seconds,
  ]);

/** What was chosen last time, so that the next game is the same with one change. An edit to the script, or a change in who is here, comes through. */
function chosenTable(script: GameScript, last: LastTable | undefined, present: number): Chosen {
  const fits = present >= script.players.min && present <= script.players.max;
  const usual = usualTable(script, last && !(fits && present !== last.present) ? last.players : present);
  const dealing = !script.swapsCards && last?.dealing === true;
  if (last?.basis !== basisOf(script)) return { ...usual, dealing, daySeconds: script.day.seconds };
  const deck =
    usual.players === last.players ? last.deck : resized(script, last.deck, last.players, usual.players);
  return { ...last, dealing, deck, players: usual.players };
}

export function useLastTable(
  id: string,
  script: GameScript,
  present: number,
): [Chosen, (change: Partial<Chosen>) => void] {
  const table = chosenTable(script, usePreference(lastTables)[id], present);
  return [
    table,
    (change) => lastTables.set({ [id]: { ...table, ...change, present, basis: basisOf(script) } }),
  ];
}
