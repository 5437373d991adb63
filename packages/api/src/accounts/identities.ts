import type { PrismaClient } from "@nightkeeper/db";
import { MAX_NAME_LENGTH, normalizeText } from "@nightkeeper/engine/core";
import { writeHistory } from "../history/writing";
import { keysMatch, newKey } from "../secrets";
import { HOST_ID, type Site } from "../site";
import { absorb } from "./absorb";

export interface Session {
  id: string;
  epoch: number;
}

/** Who a visitor is. Everyone starts as a guest, and what they did as one follows them wherever they sign in. */
export class Identities {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly site: Site,
  ) {}

  /** The user behind a session, or null once that user is gone or has ended it. */
  async resolve(session: Partial<Session> | null): Promise<string | null> {
    const user = session?.id
      ? await this.prisma.user.findUnique({ where: { id: session.id }, select: { id: true, epoch: true } })
      : null;
    return user && user.epoch === (session?.epoch ?? 0) ? user.id : null;
  }

  async sessionOf(id: string): Promise<Session> {
    return this.prisma.user.findUniqueOrThrow({ where: { id }, select: { id: true, epoch: true } });
  }

  /** A visitor who already has an identity keeps it. */
  async enterAsGuest(currentUserId: string | null): Promise<string> {
    return currentUserId ?? (await this.prisma.user.create({ data: { id: newKey() } })).id;
  }

  async enterAs(userId: string, currentUserId: string | null): Promise<string> {
    if (currentUserId && currentUserId !== userId)
      await writeHistory(this.prisma, (db) => absorb(db, currentUserId, userId));
    return userId;
  }

  /** The first browser to open the host link becomes the host, and later ones become the same user. */
  async enterAsHost(key: string, currentUserId: string | null): Promise<string | null> {
    if (!keysMatch(key, this.site.hostKey)) return null;
    const known = await this.#hostId();
    if (known) return this.enterAs(known, currentUserId);
    await this.prisma.siteValue.createMany({
      data: { key: HOST_ID, value: await this.enterAsGuest(currentUserId) },
      skipDuplicates: true,
    });
    return this.enterAsHost(key, currentUserId);
  }

  /** Signs in with Kakao or Google, making the account the first time. */
  async enterWith(
    login: { provider: string; subject: string },
    givenName: string,
    currentUserId: string | null,
  ): Promise<string> {
    const name = [...normalizeText(givenName)].slice(0, MAX_NAME_LENGTH).join("").trim() || login.provider;
    const { userId } = await this.prisma.login.upsert({
      where: { provider_subject: login },
      update: {},
      create: { ...login, user: { create: { id: newKey(), name } } },
    });
    return this.enterAs(userId, currentUserId);
  }

  async hostKeyFor(userId: string | null): Promise<string | null> {
    return userId !== null && userId === (await this.#hostId()) ? this.site.hostKey : null;
  }

  async #hostId(): Promise<string | undefined> {
    return (await this.prisma.siteValue.findUnique({ where: { key: HOST_ID } }))?.value;
  }
}
