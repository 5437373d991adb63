import type { Prisma, PrismaClient } from "@nightkeeper/db";
import { HOST_ID } from "../plumbing/site";

/** Picks out the guests who would lose nothing with their cookie. */
export async function guestsWithNothing(prisma: PrismaClient): Promise<Prisma.UserWhereInput> {
  const host = await prisma.siteValue.findUnique({ where: { key: HOST_ID } });
  const none = { none: {} };
  return {
    name: null,
    NOT: { id: host?.value ?? "" },
    seats: none,
    ownedTables: none,
    facilitatedTables: none,
    ownedMatches: none,
    placings: none,
    regulars: none,
    games: none,
    scripts: { none: { text: { not: null } } },
    recordings: { none: { key: { not: null } } },
    linkedNames: none,
  };
}
