import type { PlayInput } from "@nightkeeper/api";
import { range, remove } from "@nightkeeper/engine/core";
import {
  cardsIn,
  type GameScript,
  lineUpFor,
  type QuestEntry,
  type QuestTrack,
  questTrack,
  type Role,
  type Situation,
  type Words,
} from "@nightkeeper/engine/scripts";

/** Where a narration stood, so that a reload goes on from there. */
export interface Position {
  beat: number;
  holdMs: number;
  /** While its wait was running. */
  endsAt: number | null;
}

export interface Result {
  winners: string[];
  /** Each person's side, as far as the host has said. */
  people: [name: string, side: string][];
  finishedAt: number;
}

/** A game that a script narrates, as its device keeps it. Stored by users' browsers, so its format only ever grows. */
export interface Game extends Situation {
  id: string;
  scriptId: string;
  /** As it was when the game began. */
  script: GameScript;
  daySeconds: number;
  /** With no cards: a role for each seat, their holders' names, and how many have seen theirs. */
  dealt: { roles: string[]; names: string[]; seen: number } | null;
  stage: "deal" | "night" | "day";
  /** Null at the start of a stage. */
  position: Position | "done" | null;
  quests: QuestEntry[];
  /** The cards played so far on a quest that is going round on the phone. */
  passed?: { cast: number; fails: number } | undefined;
  /** The day that this night was begun from, which a slip can go back to. */
  dayBefore?: Pick<Game, "night" | "position">;
  result: Result | null;
  /** The result as it was last handed to the history, so that a reload does not bring back one that was deleted there. */
  logged?: string | undefined;
  startedAt: number;
}

export interface GameProps {
  game: Game;
  onChange(game: Game): void;
}

export const questsOf = ({ script, players }: Pick<Game, "script" | "players">) =>
  lineUpFor(script, players)?.quests ?? [];
export const trackOf = (game: Game): QuestTrack => questTrack(questsOf(game), game.quests);

export const roleOf = ({ script }: Game, id: string | undefined): Role | undefined =>
  script.roles.find((role) => role.id === id);

interface Seat {
  name: string | null;
  side: string | undefined;
  role?: Role | undefined;
}

/** With real cards we know the people whose side the host has given, and of the others at most what the deck says. */
function seatsOf(game: Game, { winners, people }: Result): Seat[] {
  const { script, players, dealt } = game;
  if (dealt)
    return range(players).map((seat) => {
      const role = roleOf(game, dealt.roles[seat]);
      return { name: dealt.names[seat] ?? null, side: role?.side, role };
    });
  const cards = cardsIn(script, game.deck);
  const left = cards.length === players ? cards.map((id) => roleOf(game, id)?.side) : [];
  for (const [, side] of people) if (left.includes(side)) remove(left, side);
  const unseen = winners.filter((side) => !people.some(([, own]) => own === side));
  for (const side of unseen) if (left.includes(side)) remove(left, side);
  const others = [...unseen, ...left];
  return [
    ...people.map(([name, side]) => ({ name, side })),
    ...range(Math.max(0, players - people.length)).map((index) => ({ name: null, side: others[index] })),
  ];
}

/** The game for the history. It keeps its id, so a second result replaces the first. */
export function playOf(
  game: Game,
  result: Result,
  nameOf: (named: { name: Words }) => string,
  title: string,
  timeZone: string,
): PlayInput {
  const { id, script, startedAt } = game;
  const { winners, finishedAt } = result;
  return {
    ...{ id, finishedAt, timeZone, wonBy: "teams", game: { name: title } },
    minutes: Math.min(1440, Math.max(1, Math.round((finishedAt - startedAt) / 60_000))),
    players: seatsOf(game, result).map(({ name, side, role }) => {
      const team = script.sides.find((each) => each.id === side);
      return {
        name,
        won: winners.includes(side ?? ""),
        ...(team && { team: nameOf(team) }),
        ...(role && { role: nameOf(role) }),
      };
    }),
  };
}

/** From a day, to the next night or the same one again. */
export const toNight = (game: Game, night: number): Game => ({
  ...{ ...game, night, stage: "night", position: null },
  dayBefore: { night: game.night, position: game.position },
});
