import type { PrismaClient } from "@nightkeeper/db";
import { z } from "zod";
import { notFound } from "../../plumbing/not-found";
import { newKey } from "../../plumbing/secrets";
import type { Filing } from "../filing";
import { aboutGames } from "../games/about";
import type { History } from "../history";
import { WITH_PLACINGS } from "../record";
import { writeHistory } from "../writing";
import { type NightSummary, summarize } from "./summary";

export const night = z.iso.date();

const DAY_MS = 86_400_000;
const MATCHES_A_NIGHT = 300;

export interface OwnNight extends NightSummary {
  shareKey: string | null;
}

/** One night of a person's history. It is private until they share it. */
export class Nights {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly filing: Filing,
    private readonly history: History,
  ) {}

  async of(userId: string, date: string): Promise<OwnNight> {
    const shared = await this.prisma.sharedNight.findFirst({ where: { ownerId: userId, night: date } });
    return { ...(await this.#summary(userId, date, true)), shareKey: shared?.key ?? null };
  }

  async shared(key: string): Promise<NightSummary> {
    const shared = await this.prisma.sharedNight.findUnique({ where: { key } });
    if (!shared) throw notFound();
    return this.#summary(shared.ownerId, shared.night, false);
  }

  /** A night of one match, for the picture that its link shows. */
  async ofSharedMatch(id: string, share: string): Promise<NightSummary> {
    const { night: date } = await this.history.match(null, { id, share });
    return this.#summarize(date, [id], false);
  }

  share(ownerId: string, date: string, on: boolean): Promise<string | null> {
    const where = { ownerId, night: date };
    return writeHistory(this.prisma, async (db) => {
      if (!on) return db.sharedNight.deleteMany({ where }).then(() => null);
      const shared = await db.sharedNight.findFirst({ where });
      return (shared ?? (await db.sharedNight.create({ data: { ...where, key: newKey() } }))).key;
    });
  }

  async #summary(userId: string, date: string, withIds: boolean): Promise<NightSummary> {
    await this.filing.catchUp(userId);
    // A night goes by its start. These bounds, which the indexes can use, leave room for any zone and a match of months.
    const start = Math.max(0, Date.parse(date) - DAY_MS);
    const during = {
      night: date,
      finishedAt: { gte: new Date(start), lt: new Date(Math.min(start + 90 * DAY_MS, Date.UTC(9000))) },
    };
    const take = MATCHES_A_NIGHT;
    const owned = await this.prisma.match.findMany({
      where: { ownerId: userId, ...during },
      select: { id: true },
      take,
    });
    const played = await this.prisma.placing.findMany({
      where: { userId, ...during },
      select: { matchId: true },
      take,
    });
    return this.#summarize(
      date,
      [...owned.map(({ id }) => id), ...played.map(({ matchId }) => matchId)],
      withIds,
    );
  }

  async #summarize(date: string, ids: string[], withIds: boolean): Promise<NightSummary> {
    const stored = await this.prisma.match.findMany({
      where: { id: { in: ids } },
      include: WITH_PLACINGS,
      orderBy: [{ finishedAt: "asc" }, { id: "asc" }],
    });
    return summarize(
      date,
      stored,
      await aboutGames(
        this.prisma,
        stored.map(({ game }) => game),
      ),
      withIds,
    );
  }
}
