import { nameKey, type Portrait, portraitsFor, sum } from "@nightkeeper/engine/core";
import { type Contest, contestOf } from "@nightkeeper/engine/logged";
import type { GameAbout } from "../play-log";
import { recordOf, type StoredMatch } from "../record";

export interface NightMatch {
  /** Given only to someone who may open it. */
  id: string | null;
  game: string;
  about?: GameAbout | undefined;
  contest: Contest;
  minutes: number | null;
  /** The code of the side that won, in a game of ours that has sides. */
  side?: string | undefined;
  /** Best first. */
  players: {
    name: string | null;
    portrait: Portrait;
    score: number | null;
    place: number;
    won: boolean;
    team?: string;
  }[];
}

export interface NightPerson {
  name: string;
  portrait: Portrait;
  plays: number;
  /** Over other players. A win against the game belongs to the whole table. */
  wins: number;
  expected: number;
  leads: boolean;
}

export interface NightSummary {
  night: string;
  /** In the order played. */
  matches: NightMatch[];
  /** The leaders first. */
  people: NightPerson[];
  minutes: number;
}

const LONGEST_SITTING_MS = 12 * 3_600_000;

type Placing = StoredMatch["placings"][number];

/** Someone is one person under a name that is linked to them and under the same name unlinked, unless two users share it. */
function identify(seats: Placing[]): (seat: Placing) => string {
  const users = new Map<string, Set<string>>();
  for (const { name, userId } of seats)
    if (name && userId) users.set(nameKey(name), new Set(users.get(nameKey(name))).add(userId));
  return ({ name, userId }) => {
    const key = nameKey(name ?? "");
    const [only, other] = users.get(key) ?? [];
    return userId ?? (only && !other ? only : `name ${key}`);
  };
}

const isPerson = ({ name, bot }: Placing): boolean => Boolean(name) && !bot;

const isAloneWithBots = ({ placings }: StoredMatch): boolean =>
  placings.length > 1 && placings.filter(({ bot }) => !bot).length <= 1;

/** `stored` is in the order played. */
export function summarize(
  night: string,
  stored: StoredMatch[],
  games: Map<string, GameAbout>,
  withIds: boolean,
): NightSummary {
  const finished = stored.filter(({ kind }) => kind !== "abandoned");
  // What someone played against bots on the way there is no part of the group's night.
  const played = finished.every(isAloneWithBots)
    ? finished
    : finished.filter((match) => !isAloneWithBots(match));
  const seats = played.flatMap(({ placings }) => placings.filter(isPerson));
  const personAt = identify(seats);
  const everyone = [...new Set(seats.map(personAt))].map((id) => ({
    id,
    own: seats.filter((seat) => personAt(seat) === id),
  }));
  const faces = portraitsFor(
    everyone.length,
    everyone.map(({ own }) => own.findLast(({ portrait }) => portrait !== null)?.portrait),
  );
  const faceOf = (seat: Placing): Portrait =>
    (isPerson(seat) ? faces[everyone.findIndex(({ id }) => id === personAt(seat))] : seat.portrait) ?? 0;

  const tallies = everyone.map(({ own }, index) => {
    const contested = own.filter(({ contest }) => contest === null);
    return {
      name: own.at(-1)?.name ?? "",
      portrait: faces[index] ?? 0,
      plays: own.length,
      wins: contested.filter(({ won }) => won).length,
      expected: sum(contested.map(({ chance }) => chance ?? 0)),
    };
  });
  const most = Math.max(1, ...tallies.map(({ wins }) => wins));

  const matches = played.map((match): NightMatch => {
    const { startedAt, finishedAt, log, players } = recordOf(match, null);
    // A match over days did not take up the night.
    const lasted =
      startedAt !== null && (log || finishedAt - startedAt < LONGEST_SITTING_MS)
        ? finishedAt - startedAt
        : null;
    return {
      id: withIds ? match.id : null,
      game: match.game,
      about: games.get(match.game),
      contest: contestOf(log?.wonBy, players),
      side: log ? undefined : players.find(({ won }) => won)?.team,
      minutes: lasted === null ? null : Math.max(1, Math.round(lasted / 60_000)),
      players: match.placings
        .map((seat) => ({
          name: seat.name,
          portrait: faceOf(seat),
          score: seat.score,
          place: seat.place,
          won: seat.won,
          // All that is known of someone with no name, in a logged play.
          ...(log && seat.name === null && seat.team && { team: seat.team }),
        }))
        .sort((a, b) => a.place - b.place),
    };
  });
  return {
    night,
    matches,
    people: tallies
      .map((tally) => ({ ...tally, leads: tally.wins === most }))
      .sort((a, b) => b.wins - a.wins || (a.wins > 0 ? a.expected - b.expected : b.plays - a.plays)),
    minutes: sum(matches.map(({ minutes }) => minutes ?? 0)),
  };
}
