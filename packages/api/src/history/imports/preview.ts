import { isRefusal, type Refusal } from "@nightkeeper/engine/core";
import type { Matching } from "./matching";
import type { App, Problem, ReadFile } from "./read-file";

/** The first two are always given, and the others only when there are any. */
export interface Counts {
  added: number;
  known: number;
  updated?: number;
  scripts?: number;
  recordings?: number;
  problems?: (Problem & { file: number })[];
}

export interface FilePreview {
  app: App;
  plays: number;
  games: number;
  /** When its first and last plays ended. */
  span: [number, number] | null;
  /** The most active first. Plays that are not counted in statistics count here. */
  people: { key: string; name: string; plays: number; wins: number }[];
  /** Who the importer most likely is. */
  me: string | null;
}

export interface Preview extends Counts {
  files: (FilePreview | Refusal)[];
}

const PEOPLE_SHOWN = 300;

function previewOfFile(file: ReadFile, me: string | null): FilePreview {
  const people = new Map([...file.people].map(([key, { name }]) => [key, { key, name, plays: 0, wins: 0 }]));
  for (const { record, people: seated } of file.plays) {
    for (const key of new Set(seated)) {
      const person = people.get(key ?? "");
      if (!person) continue;
      person.plays++;
      person.wins += Number(record.players[seated.indexOf(key)]?.won);
    }
  }
  const times = file.plays.map(({ record }) => record.finishedAt).sort((a, b) => a - b);
  const [first, last] = [times[0], times.at(-1)];
  return {
    ...{ app: file.app, me, plays: file.plays.length },
    games: new Set(file.plays.map(({ record }) => record.game)).size,
    span: first === undefined || last === undefined ? null : [first, last],
    people: [...people.values()]
      .sort((a, b) => b.plays - a.plays)
      .filter(({ key }, index) => index < PEOPLE_SHOWN || key === me),
  };
}

/** The counts are for the files that could be read, and a problem's `file` counts only those. */
export const previewOf = (read: (ReadFile | Refusal)[], counts: Counts, matching: Matching): Preview => ({
  ...counts,
  files: read.map((file) => (isRefusal(file) ? file : previewOfFile(file, matching.guessOwner(file)))),
});
