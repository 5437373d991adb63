import { Prisma, type PrismaClient } from "@nightkeeper/db";
import { type GameTypes, itemAt, type LogEntry } from "@nightkeeper/engine/core";
import type { ModuleId } from "@nightkeeper/engine/registry";
import { type Room, readRoom } from "@nightkeeper/table";
import { z } from "zod";
import { instant, key, typedText } from "../plumbing/inputs";
import { notFound } from "../plumbing/not-found";
import { keysMatch, newKey } from "../plumbing/secrets";
import { Statement, sql } from "../plumbing/sql";
import { readLongLog } from "../tables/store/log";
import { moduleIdOf, moduleOf, type TableWithSeats, WITH_SEATS } from "../tables/store/rows";
import type { Filing } from "./filing";
import { withGames } from "./games/about";
import { isFiledFrom } from "./own-match";
import { anyGameId, type ShownMatch, type StoredMatch, show, WAYS, WITH_PLACINGS } from "./record";

export const historyFilter = z.object({
  game: anyGameId.optional(),
  way: z.enum(WAYS).optional(),
  player: typedText.optional(),
  /** Nights, both included. */
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  limit: z.int().min(1).max(200).default(20),
  cursor: z.object({ at: instant, id: key }).nullish(),
});
export type HistoryFilter = z.input<typeof historyFilter>;

export const matchAccess = z.object({ id: key, share: key.optional() });
type MatchAccess = z.infer<typeof matchAccess>;

export interface MatchPage extends ShownMatch {
  /** Whether the reader played or owns it, and did not come by a share link. */
  member: boolean;
  shareKey: string | null;
  hasReplay: boolean;
}

export interface Replay<T extends GameTypes = GameTypes> {
  module: ModuleId;
  /** How many the match began with. */
  seats: number;
  /** For a digital match: what gives its opening state, and each seat's temperament. */
  live: {
    options: T["options"] & object;
    seed: string;
    temperaments: Room["members"][number]["temperament"][];
  } | null;
  /** Whom the log may speak of, though they played no part and are not among the match's players. */
  unranked: { seat: number; name: string }[];
  entries: (Pick<LogEntry<T>, "actor" | "events"> & { move?: T["move"] })[];
}

const isMember = ({ ownerId, placings }: StoredMatch, userId: string | null): boolean =>
  userId !== null && (ownerId === userId || placings.some((placing) => placing.userId === userId));

const allOf = (...conditions: (Prisma.Sql | "" | null | undefined)[]): Prisma.Sql =>
  Prisma.join(
    conditions.map((condition) => condition || sql`true`),
    " AND ",
  );

// A first page takes 7 ms among 100,000 matches. Through Prisma it takes 25.
const pageOfMatches = new Statement(
  ({
    userId,
    game,
    way,
    player,
    from,
    to,
    limit,
    cursor,
  }: z.infer<typeof historyFilter> & { userId: string }) => {
    const wanted = allOf(
      game && sql`m.game = ${game}`,
      way && sql`m.way = ${way}`,
      from && sql`m.night >= ${from}`,
      to && sql`m.night <= ${to}`,
      cursor && sql`(m."finishedAt", m.id) < (${new Date(cursor.at)}::timestamptz, ${cursor.id})`,
    );
    // OFFSET keeps the planner from scanning everyone's names instead of this match's.
    const seated = sql`EXISTS (SELECT FROM "Placing" o WHERE o."matchId" = m.id AND strpos(lower(o.name), lower(${player})) > 0 OFFSET 0)`;
    // Logged plays come by the thousand, and their players are all among their owner's names.
    const logged = sql`m.id IN (
      SELECT "matchId" FROM "Regular" r, LATERAL (SELECT "matchId" FROM "Placing" WHERE "regularId" = r.id OFFSET 0) o
      WHERE r."ownerId" = ${userId} AND strpos(lower(r.name), lower(${player})) > 0)`;
    // Each half walks one of this user's indexes, so the time does not grow with the site.
    // A seat under one of the user's own names is in a match that they own, which the second half finds.
    return sql`
      (SELECT DISTINCT p."matchId" AS id, p."finishedAt"
       FROM "Placing" p, LATERAL (SELECT FROM "Match" m WHERE m.id = p."matchId" AND ${allOf(wanted, player && seated)} OFFSET 0) m
       WHERE p."userId" = ${userId} AND (p."regularId" IS NULL OR p."regularId" NOT IN (SELECT id FROM "Regular" WHERE "ownerId" = ${userId}))
       ORDER BY 2 DESC, 1 DESC LIMIT ${limit + 1})
      UNION
      (SELECT id, "finishedAt" FROM "Match" m
       WHERE "ownerId" = ${userId} AND ${allOf(wanted, player && sql`CASE WHEN m.log IS NULL THEN ${seated} ELSE ${logged} END`)}
       ORDER BY 2 DESC, 1 DESC LIMIT ${limit + 1})
      ORDER BY 2 DESC, 1 DESC LIMIT ${limit + 1}`;
  },
  { id: "text", finishedAt: "timestamptz" },
);

/** Reading finished matches. Each is private to its players and its owner, until one of them shares it. */
export class History {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly filing: Filing,
  ) {}

  async list(
    userId: string,
    filter: z.infer<typeof historyFilter>,
  ): Promise<{ matches: ShownMatch[]; next: { at: number; id: string } | null }> {
    await this.filing.catchUp(userId);
    const ids = await pageOfMatches.rows(this.prisma, { ...filter, userId });
    const { limit } = filter;
    const stored = await this.prisma.match.findMany({
      where: { id: { in: ids.slice(0, limit).map(({ id }) => id) } },
      include: WITH_PLACINGS,
      orderBy: [{ finishedAt: "desc" }, { id: "desc" }],
    });
    const matches = await withGames(
      this.prisma,
      stored.map((match) => show(match, userId)),
    );
    const last = matches.at(-1);
    return { matches, next: last && ids.length > limit ? { at: last.finishedAt, id: last.id } : null };
  }

  async match(userId: string | null, access: MatchAccess): Promise<MatchPage> {
    const match = await this.#open(userId, access);
    const member = isMember(match, userId);
    const table = await this.#tableOf(match);
    const hasReplay = table !== null && table.seq > 0 && !moduleOf(table).history.resultOnly;
    const shown = itemAt(await withGames(this.prisma, [show(match, userId)]), 0);
    return { ...shown, member, shareKey: member ? match.shareKey : null, hasReplay };
  }

  /** Every event, the secret ones too. Only a table that is over gives them. */
  async replay(userId: string | null, access: MatchAccess): Promise<Replay> {
    const match = await this.#open(userId, access);
    const { id, placings } = match;
    const table = await this.#tableOf(match);
    if (!table) throw notFound();
    const row = await this.prisma.gameTable.findUniqueOrThrow({ where: { id }, select: { room: true } });
    const room = row.room === null ? null : readRoom(row.room);
    return {
      module: moduleIdOf(table),
      live: room && {
        options: room.options,
        seed: table.seed,
        temperaments: room.members.map(({ temperament }) => temperament),
      },
      seats: table.startingSeats,
      unranked: table.seats
        .filter(({ seat }) => !placings.some((placing) => placing.seat === seat))
        .map(({ seat, name }) => ({ seat, name })),
      entries: (await readLongLog(this.prisma, id, table.seq)).map(({ actor, move, events }) => ({
        actor,
        move,
        events,
      })),
    };
  }

  async share(userId: string, id: string, on: boolean): Promise<string | null> {
    const match = await this.#open(userId, { id });
    if (!isMember(match, userId)) throw notFound();
    const shareKey = on ? (match.shareKey ?? newKey()) : null;
    await this.prisma.match.updateMany({ where: { id }, data: { shareKey } });
    return shareKey;
  }

  async #open(userId: string | null, { id, share }: MatchAccess): Promise<StoredMatch> {
    if (userId) await this.filing.catchUp(userId);
    const match = await this.prisma.match.findUnique({ where: { id }, include: WITH_PLACINGS });
    if (!match) throw notFound();
    if (isMember(match, userId) || keysMatch(share, match.shareKey)) return match;
    // Someone who sat down too late to play watched the end, and may look back on it. It is not in their history.
    if (userId && (await this.#tableOf(match))?.seats.some((seat) => seat.userId === userId)) return match;
    throw notFound();
  }

  /** The finished table that a match was played at, if any. */
  async #tableOf(match: StoredMatch): Promise<Omit<TableWithSeats, "snapshot" | "room"> | null> {
    const table = await this.prisma.gameTable.findFirst({
      where: { id: match.id, finishedAt: { not: null } },
      omit: { snapshot: true, room: true },
      include: WITH_SEATS,
    });
    return table && isFiledFrom(match, table) ? table : null;
  }
}
