import type { PrismaClient } from "@nightkeeper/db";
import { nameKey, sum } from "@nightkeeper/engine/core";
import { z } from "zod";
import { key } from "../../plumbing/inputs";
import { notFound } from "../../plumbing/not-found";
import type { Filing } from "../filing";
import { aboutGames } from "../games/about";
import type { GameAbout } from "../play-log";
import { anyGameId, KINDS, type Kind } from "../record";
import { hIndexOf, readTimeline, type Streaks } from "./figures";
import { company, latestSeats, type Selection, type Subject, tallies, timeline } from "./queries";

export const overviewFilter = z.object({
  game: anyGameId.optional(),
  /** Without it, every match but those with bots. */
  kind: z.enum(KINDS).optional(),
  /** One of the reader's own names, in place of the reader. */
  person: key.optional(),
});
type Filter = z.infer<typeof overviewFilter>;

export interface Results {
  plays: number;
  wins: number;
}

export interface Tally {
  plays: number;
  /** Against other players, with the wins that luck alone would have brought. */
  rivals: Results & { expected: number };
  /** Against the game: co-operative and solo plays. */
  together: Results;
}

export interface GameTally extends Tally {
  game: string;
  about?: GameAbout | undefined;
  best: number | null;
  mean: number | null;
  /** Whatever kind was asked for. */
  kinds: Partial<Record<Kind, number>>;
}

export interface Overview extends Tally {
  /** Plays that are kept but not counted. */
  ignored: Results;
  hIndex: number;
  /** Every game, whichever was asked for, the most played first. */
  games: GameTally[];
  streaks: Streaks;
  /** Plays by night. */
  nights: Record<string, number>;
  /** These two are for one game. */
  scores: { at: number; score: number }[];
  roles: (Results & { role: string })[];
}

export interface Companion extends Results {
  name: string;
  portrait: number | null;
  /** The id of their name, if it is one of the reader's. */
  person: string | null;
  isSubject: boolean;
  expected: number;
  /** How often the subject finished ahead of them, and behind. */
  ahead: number;
  behind: number;
}

/** Going through everyone's seats is the slow part: 20,000 plays would take the embedded database over 200 ms. */
const COMPANY_PLAYS = 3000;
const COMPANY_ROWS = 40;
const SCORES_SHOWN = 40;
const ROLE_PLAYS = 500;

type Row = Awaited<ReturnType<typeof tallies.rows>>[number];

const total = (rows: Row[], field: "plays" | "wins" | "expected" | "scores" | "total"): number =>
  sum(rows.map((row) => row[field]));
const resultsOf = (rows: Row[]): Results => ({ plays: total(rows, "plays"), wins: total(rows, "wins") });
const only = (rows: Row[], contest: string): Row[] => rows.filter((row) => row.contest === contest);
const counted = (rows: Row[]): Row[] => rows.filter(({ contest }) => contest !== "ignored");

const tallyOf = (rows: Row[]): Tally => ({
  plays: total(counted(rows), "plays"),
  rivals: { ...resultsOf(only(rows, "rivals")), expected: total(rows, "expected") },
  together: resultsOf(only(rows, "together")),
});

function gameTallyOf(all: Row[], kinds: string[], games: Map<string, GameAbout>): GameTally {
  const rows = counted(all).filter(({ kind }) => kinds.includes(kind));
  const game = all[0]?.game ?? "";
  const about = games.get(game);
  const ends = rows.flatMap(({ lowest, highest }) => (about?.wonBy === "lowest" ? lowest : highest) ?? []);
  const byKind = KINDS.map((kind) => [
    kind,
    total(
      counted(all).filter((row) => row.kind === kind),
      "plays",
    ),
  ]);
  return {
    ...{ game, about, ...tallyOf(rows) },
    best: ends.length === 0 ? null : (about?.wonBy === "lowest" ? Math.min : Math.max)(...ends),
    mean: ends.length === 0 ? null : total(rows, "total") / total(rows, "scores"),
    kinds: Object.fromEntries(byKind.filter(([, plays]) => plays)),
  };
}

function rolesOf(seats: { role: string | null; won: boolean }[]): Overview["roles"] {
  const roles = new Map<string, Overview["roles"][number]>();
  for (const { role, won } of seats) {
    if (!role) continue;
    const { plays = 0, wins = 0 } = roles.get(nameKey(role)) ?? {};
    roles.set(nameKey(role), { role, plays: plays + 1, wins: wins + Number(won) });
  }
  return [...roles.values()].sort((a, b) => b.plays - a.plays).slice(0, 12);
}

const kindsOf = ({ kind }: Filter): string[] => (kind ? [kind] : ["people", "solo", "imported"]);

/** What a group talks about, over any game or all of them. */
export class Overviews {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly filing: Filing,
  ) {}

  async of(userId: string, filter: Filter): Promise<Overview> {
    const subject = await this.#subject(userId, filter);
    const kinds = kindsOf(filter);
    const { byGame, about } = await this.#talliesByGame(subject);
    const asked = await this.#alike(userId, filter);
    const selection: Selection = { ...subject, kinds, games: asked };
    const games = byGame.map((rows) => gameTallyOf(rows, kinds, about)).sort((a, b) => b.plays - a.plays);
    const rows = byGame
      .flat()
      .filter(({ game, kind }) => kinds.includes(kind) && (!asked || asked.includes(game)));
    const [{ plays = "" } = {}] = await timeline.rows(this.prisma, selection);
    const latest = asked ? await latestSeats.rows(this.prisma, { ...selection, limit: ROLE_PLAYS }) : [];
    return {
      ...{ ...tallyOf(rows), ...readTimeline(plays), games },
      ignored: resultsOf(only(rows, "ignored")),
      hIndex: hIndexOf(games.map((game) => game.plays)),
      scores: latest
        .flatMap(({ finishedAt, score }) => (score === null ? [] : { at: finishedAt.getTime(), score }))
        .slice(0, SCORES_SHOWN)
        .reverse(),
      roles: rolesOf(latest),
    };
  }

  /** Everyone's wins against each other, and the subject's record against each. `latest` says if only so many plays were looked at. */
  async companyOf(userId: string, filter: Filter): Promise<{ people: Companion[]; latest: number | null }> {
    const subject = await this.#subject(userId, filter);
    const games = await this.#alike(userId, filter);
    const limits = { limit: COMPANY_PLAYS, rows: COMPANY_ROWS };
    const rows = await company.rows(this.prisma, { ...subject, ...limits, games, kinds: kindsOf(filter) });
    return {
      people: rows.map(({ matches: _matches, userId: user, ...row }) => ({
        ...row,
        isSubject: subject.regularId ? row.person === subject.regularId : user === userId,
      })),
      latest: rows[0]?.matches === COMPANY_PLAYS ? COMPANY_PLAYS : null,
    };
  }

  async #subject(userId: string, { person }: Filter): Promise<Subject> {
    await this.filing.catchUp(userId);
    if (person && (await this.prisma.regular.count({ where: { id: person, ownerId: userId } })) === 0)
      throw notFound();
    return { userId, regularId: person ?? null };
  }

  /** Each host has a catalogue of their own, so to a player the games of one name are one game. Null for all games. */
  async #alike(userId: string, { game }: Filter): Promise<string[] | null> {
    if (!game) return null;
    const links = await this.prisma.regular.findMany({ where: { userId }, select: { ownerId: true } });
    const hosts = [userId, ...links.map(({ ownerId }) => ownerId)].map((ownerId) => ({ ownerId }));
    const asked = await this.prisma.loggedGame.findFirst({ where: { id: game, OR: hosts } });
    if (!asked) return [game];
    const alike = await this.prisma.loggedGame.findMany({
      where: { nameKey: asked.nameKey, OR: hosts },
      select: { id: true },
    });
    return alike.map(({ id }) => id);
  }

  async #talliesByGame(subject: Subject): Promise<{ byGame: Row[][]; about: Map<string, GameAbout> }> {
    const rows = await tallies.rows(this.prisma, subject);
    const about = await aboutGames(
      this.prisma,
      rows.map((row) => row.game),
    );
    const groups = new Map<string, Row[]>();
    for (const row of rows.sort((a, b) => (a.game < b.game ? -1 : 1))) {
      const title = about.get(row.game)?.name;
      const name = title ? `name ${nameKey(title)}` : row.game;
      groups.set(name, [...(groups.get(name) ?? []), row]);
    }
    return { byGame: [...groups.values()], about };
  }
}
