import type { PrismaClient } from "@nightkeeper/db";
import { MAX_NAME_LENGTH, normalizeText, type Refusal, refuse } from "@nightkeeper/engine/core";
import { roughCountOfMatches } from "../history/matches-of-user";
import type { Tasks } from "../history/tasks";
import { keysMatch, newKey } from "../plumbing/secrets";
import { HOST_ID, type Site } from "../plumbing/site";
import { guestsWithNothing } from "./guests";
import {
  type EndedSession,
  formerUsers,
  newTicket,
  readTicket,
  type Session,
  sharedGuests,
  spendTicket,
} from "./sessions";

/**
 * What a ticket would do in the browser that holds it. Anyone can send one, so it never replaces someone
 * who has anything, and never gives its maker what that browser has.
 */
export interface TicketOffer {
  /**
   * - `same`: nothing, as the browser is that person already.
   * - `become`: the browser, which has nothing, becomes that person.
   * - `join`: that guest's things move to whoever the browser is.
   * - `signIn`: nothing. It is for an account, which must sign in the usual way.
   */
  effect: "same" | "become" | "join" | "signIn";
  /** The account that the browser would be afterwards. Null for a guest. */
  name: string | null;
}

/** Who a visitor is. Everyone starts as a guest, and what they did as one follows them wherever they sign in. */
export class Identities {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly site: Site,
    private readonly tasks: Tasks,
  ) {}

  /** The user behind a session, or null once that user is gone or has ended it. */
  async resolve(session: Partial<Session> | null): Promise<string | null> {
    const user = session?.id
      ? await this.prisma.user.findUnique({ where: { id: session.id }, select: { id: true, epoch: true } })
      : null;
    return user && user.epoch === (session?.epoch ?? 0) ? user.id : null;
  }

  /** For a session that `resolve` turns down. Null if nothing was lost with it. */
  async endOf({ id }: Session): Promise<EndedSession | null> {
    if ((await this.prisma.user.count({ where: { id } })) > 0) return { id, wasGuest: false };
    const heir = await formerUsers.read(this.prisma, id);
    return heir === null ? null : { id: heir || id, wasGuest: heir !== "" };
  }

  async sessionOf(id: string): Promise<Session> {
    return this.prisma.user.findUniqueOrThrow({ where: { id }, select: { id: true, epoch: true } });
  }

  /** A visitor who already has an identity keeps it. */
  async enterAsGuest(currentUserId: string | null): Promise<string> {
    return currentUserId ?? (await this.prisma.user.create({ data: { id: newKey() } })).id;
  }

  async enterAs(userId: string, currentUserId: string | null): Promise<string> {
    if (currentUserId && currentUserId !== userId && (await this.#nameOf(currentUserId)) === null) {
      // An import of the user's that was cut short would pass for matches that they have.
      await this.tasks.finish(userId);
      const total = await roughCountOfMatches(this.prisma, currentUserId);
      await this.tasks.run(currentUserId, "merge", { into: userId }, total);
      await this.tasks.finishRatingsOf(userId);
    }
    return userId;
  }

  /** For carrying on in another browser. */
  async ticketFor(userId: string): Promise<string> {
    return newTicket(this.prisma, await this.sessionOf(userId));
  }

  async peekTicket(ticket: string, currentUserId: string | null): Promise<TicketOffer | Refusal> {
    const id = await this.resolve(await readTicket(this.prisma, ticket));
    return id ? this.#offer(id, currentUserId) : refuse("ticketSpent");
  }

  /** Spends a ticket, and gives who the browser is now. Null if the ticket could do nothing. */
  async enterWithTicket(ticket: string, currentUserId: string | null): Promise<string | null> {
    const id = await this.resolve(await spendTicket(this.prisma, ticket));
    if (!id) return null;
    const { effect, name } = await this.#offer(id, currentUserId);
    if (effect === "signIn") return null;
    if (effect === "join" && currentUserId) return this.enterAs(currentUserId, id);
    if (effect === "become" && name === null) await sharedGuests.put(this.prisma, id, "");
    return id;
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

  async #offer(id: string, currentUserId: string | null): Promise<TicketOffer> {
    const name = await this.#nameOf(id);
    if (currentUserId === id) return { effect: "same", name };
    if (!currentUserId || (await this.#hasNothing(currentUserId))) return { effect: "become", name };
    return name === null
      ? { effect: "join", name: await this.#nameOf(currentUserId) }
      : { effect: "signIn", name };
  }

  async #hasNothing(id: string): Promise<boolean> {
    return (await this.prisma.user.count({ where: { ...(await guestsWithNothing(this.prisma)), id } })) > 0;
  }

  async #nameOf(id: string): Promise<string | null> {
    return (await this.prisma.user.findUnique({ where: { id }, select: { name: true } }))?.name ?? null;
  }

  async #hostId(): Promise<string | undefined> {
    return (await this.prisma.siteValue.findUnique({ where: { key: HOST_ID } }))?.value;
  }
}
