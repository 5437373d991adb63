import type { NightMatch } from "@nightkeeper/api";

type Message = [key: `outcomes.${NightMatch["contest"] | "sides"}`, values: { names: string; won: number }];

/** Who won a match. Where no winner has a name, their side is named once. */
export function outcomeMessage(
  { contest, players }: NightMatch,
  nameOf: (player: NightMatch["players"][number]) => string,
): Message {
  const winners = players.filter(({ won }) => won);
  const bySides = contest === "rivals" && winners.every(({ team }) => team);
  const names = bySides ? [...new Set(winners.map(nameOf))] : winners.map(nameOf);
  return [`outcomes.${bySides ? "sides" : contest}`, { names: names.join(", "), won: winners.length }];
}
