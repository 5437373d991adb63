import type { PrismaClient } from "@nightkeeper/db";
import { exportedNarration } from "../narration/moving";
import { asBatch } from "../plumbing/batches";
import { longAnswer, type Write } from "../plumbing/long-answer";
import { asBgStats } from "./bg-stats-export";
import type { Filing } from "./filing";
import { withGames } from "./games/about";
import { catalogueOf } from "./games/games";
import { FILE_HEAD, type HistoryFile } from "./imports/history-file";
import { listMatchesOf } from "./matches-of-user";
import { type MatchRecord, recordOf, WITH_PLACINGS } from "./record";
import type { Held, Tasks } from "./tasks";

const BATCH = 100;

/** A user's matches as a file holds them, the oldest first. `more` counts what the export has after them. */
export async function* exportedMatches(
  prisma: PrismaClient,
  userId: string,
  { report }: Held,
  more = 0,
): AsyncGenerator<MatchRecord[]> {
  const ids = (await listMatchesOf(prisma, userId)).map(({ id }) => id);
  for (let at = 0; at < ids.length; at += BATCH) {
    await report(at, ids.length + more);
    const where = { id: { in: ids.slice(at, at + BATCH) } };
    const stored = await asBatch(() =>
      prisma.match.findMany({
        where,
        include: WITH_PLACINGS,
        orderBy: [{ finishedAt: "asc" }, { id: "asc" }],
      }),
    );
    yield withGames(
      prisma,
      stored.map((match) => recordOf(match, userId)),
    );
  }
}

/** Takes a history out, to keep or to bring elsewhere. */
export class Transfer {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly filing: Filing,
    private readonly tasks: Tasks,
  ) {}

  async export(userId: string, write?: Write): Promise<HistoryFile> {
    await this.filing.catchUp(userId);
    const head = { ...FILE_HEAD, games: await catalogueOf(this.prisma, userId) };
    return this.tasks.hold(userId, "export", {}, (held) =>
      longAnswer(
        head,
        { ...exportedNarration(this.prisma, userId), matches: exportedMatches(this.prisma, userId, held) },
        write,
      ),
    );
  }

  async exportBgStats(userId: string, write?: Write): Promise<object> {
    await this.filing.catchUp(userId);
    return this.tasks.hold(userId, "export", {}, (held) => {
      const { head, lists } = asBgStats(userId, exportedMatches(this.prisma, userId, held));
      return longAnswer(head, lists, write);
    });
  }
}
