import type { PrismaClient } from "@nightkeeper/db";
import { readRoom } from "@nightkeeper/table";
import type { Filing } from "../history/filing";
import { catalogueOf } from "../history/games/games";
import { FILE_HEAD } from "../history/imports/history-file";
import { roughCountOfMatches } from "../history/matches-of-user";
import type { Regulars } from "../history/people/regulars";
import type { Tasks } from "../history/tasks";
import { exportedMatches } from "../history/transfer";
import { exportedNarration } from "../narration/moving";
import { asBatch } from "../plumbing/batches";
import { longAnswer, type Write } from "../plumbing/long-answer";
import { readLongLog } from "../tables/store/log";
import type { Accounts } from "./accounts";

const TABLES_A_BATCH = 25;

async function tableIdsOf(prisma: PrismaClient, userId: string): Promise<string[]> {
  const seats = await asBatch(() => prisma.seat.findMany({ where: { userId }, select: { tableId: true } }));
  const run = await asBatch(() =>
    prisma.gameTable.findMany({
      where: { OR: [{ ownerId: userId }, { facilitatorId: userId }] },
      select: { id: true },
    }),
  );
  return [...new Set([...run.map(({ id }) => id), ...seats.map(({ tableId }) => tableId)])];
}

async function* exportedTables(
  prisma: PrismaClient,
  userId: string,
  ids: string[],
  report: (done: number) => Promise<void>,
): AsyncGenerator<object[]> {
  for (let at = 0; at < ids.length; at += TABLES_A_BATCH) {
    await report(at);
    const stored = await asBatch(() =>
      prisma.gameTable.findMany({
        where: { id: { in: ids.slice(at, at + TABLES_A_BATCH) } },
        select: {
          id: true,
          module: true,
          seq: true,
          room: true,
          createdAt: true,
          finishedAt: true,
          seats: { select: { name: true }, orderBy: { seat: "asc" } },
        },
      }),
    );
    for (const { seq, room, seats, ...table } of stored) {
      const chat = room === null ? [] : readRoom(room).chat;
      const said = chat.filter((line) => line.userId === userId).map(({ text }) => text);
      // The log of a match that still runs holds its secrets.
      const log = table.finishedAt ? await readLongLog(prisma, table.id, seq) : null;
      yield [{ ...table, names: seats.map(({ name }) => name), said, log }];
    }
  }
}

interface Sources {
  prisma: PrismaClient;
  filing: Filing;
  tasks: Tasks;
  accounts: Accounts;
  regulars: Regulars;
}

/** All that is stored about a user. It is also a history file, so another Nightkeeper can import it. */
export async function ownData(
  { prisma, filing, tasks, accounts, regulars }: Sources,
  userId: string,
  write?: Write,
): Promise<object> {
  await filing.catchUp(userId);
  return tasks.hold(userId, "export", {}, async (held) => {
    const logins = await prisma.login.findMany({
      where: { userId },
      select: { provider: true, subject: true },
    });
    const head = {
      ...FILE_HEAD,
      account: await accounts.of(userId),
      logins,
      notifiedBrowsers: await prisma.pushSubscription.findMany({
        where: { userId },
        select: { endpoint: true, locale: true, savedAt: true },
      }),
      games: await catalogueOf(prisma, userId),
      names: await regulars.of(userId),
    };
    const [ids, matches] = [await tableIdsOf(prisma, userId), await roughCountOfMatches(prisma, userId)];
    // A table with its log takes about as long as this many matches.
    const weight = 40;
    const lists = {
      ...exportedNarration(prisma, userId),
      matches: exportedMatches(prisma, userId, held, ids.length * weight),
      tables: exportedTables(prisma, userId, ids, (done) =>
        held.report(matches + done * weight, matches + ids.length * weight),
      ),
    };
    return longAnswer(head, lists, write);
  });
}
