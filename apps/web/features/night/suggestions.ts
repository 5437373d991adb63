export interface Candidate {
  id: string;
  min: number;
  max: number;
  plays: number;
  lastPlayedAt: number | null;
}

const DAY_MS = 86_400_000;
const SHOWN = 6;

/** Games for this many. Those not yet played tonight come first, and among them favourites that have lain longest. */
export function suggest<Game extends Candidate>(
  games: Game[],
  players: number,
  tonight: string[],
  now: number,
): Game[] {
  const appeal = ({ plays, lastPlayedAt }: Game): number =>
    Math.log(2 + plays) * Math.log(2 + Math.min(90, Math.max(0, now - (lastPlayedAt ?? 0)) / DAY_MS));
  const isPlayed = ({ id }: Game): number => Number(tonight.includes(id));
  return games
    .filter(({ min, max }) => players >= min && players <= max)
    .sort((a, b) => isPlayed(a) - isPlayed(b) || appeal(b) - appeal(a))
    .slice(0, SHOWN);
}
