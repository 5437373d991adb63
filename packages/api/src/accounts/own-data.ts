import type { PrismaClient } from "@nightkeeper/db";
import { readRoom } from "@nightkeeper/table";
import type { Regulars } from "../history/regulars";
import type { Transfer } from "../history/transfer";
import { readLog } from "../tables/store/log";
import type { Accounts } from "./accounts";

/** All that is stored about a user. It is also a history file, so another Nightkeeper can import it. */
export async function ownData(
  {
    prisma,
    transfer,
    accounts,
    regulars,
  }: { prisma: PrismaClient; transfer: Transfer; accounts: Accounts; regulars: Regulars },
  userId: string,
): Promise<object> {
  const history = await transfer.export(userId);
  const stored = await prisma.gameTable.findMany({
    where: { OR: [{ ownerId: userId }, { facilitatorId: userId }, { seats: { some: { userId } } }] },
    select: {
      id: true,
      module: true,
      seq: true,
      room: true,
      createdAt: true,
      finishedAt: true,
      seats: { select: { name: true }, orderBy: { seat: "asc" } },
    },
  });
  const tables = [];
  for (const { seq, room, seats, ...table } of stored) {
    const chat = room === null ? [] : readRoom(room).chat;
    const said = chat.filter((line) => line.userId === userId).map(({ text }) => text);
    // The log of a match that still runs holds its secrets.
    const log = table.finishedAt ? await readLog(prisma, table.id, seq) : null;
    tables.push({ ...table, names: seats.map(({ name }) => name), said, log });
  }
  const logins = await prisma.login.findMany({
    where: { userId },
    select: { provider: true, subject: true },
  });
  return { ...history, account: await accounts.of(userId), logins, names: await regulars.of(userId), tables };
}
