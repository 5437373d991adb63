import { randomBytes } from "node:crypto";
import type { PrismaClient } from "@nightkeeper/db";
import { generateVAPIDKeys } from "web-push";
import { newKey } from "./secrets";

/** Made at the first start and kept in the database, so that every process of a site agrees. */
export interface Site {
  sessionSecret: string;
  /** The private part of the host link. */
  hostKey: string;
  /** The key pair that signs Web Push, as JSON. One value, so that two first starts cannot mix their halves. */
  pushKeys: string;
}

/** The site value that names the user whom the host link signs in as. */
export const HOST_ID = "hostId";

export async function openSite(prisma: PrismaClient): Promise<Site> {
  const fresh: Site = {
    sessionSecret: randomBytes(32).toString("base64url"),
    hostKey: newKey(),
    pushKeys: JSON.stringify(generateVAPIDKeys()),
  };
  await prisma.siteValue.createMany({
    data: Object.entries(fresh).map(([key, value]) => ({ key, value })),
    skipDuplicates: true,
  });
  const stored = await prisma.siteValue.findMany({ where: { key: { in: Object.keys(fresh) } } });
  return { ...fresh, ...Object.fromEntries(stored.map(({ key, value }) => [key, value])) };
}
