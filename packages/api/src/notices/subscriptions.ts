import { createHash } from "node:crypto";
import type { PrismaClient } from "@nightkeeper/db";
import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { z } from "zod";
import { instant } from "../plumbing/inputs";
import { LIMITS } from "../plumbing/limits";
import type { PushService } from "./push-service";

export const endpoint = z.url().max(2000);

/** A browser's `PushSubscription` as JSON, with the language that its notices are to be in. */
export const subscriptionInput = z.object({
  endpoint,
  expirationTime: instant.nullish(),
  keys: z.object({ p256dh: z.string().max(200), auth: z.string().max(100) }),
  locale: z.enum(["ko", "en"]),
});

const idOf = (address: string): string => createHash("sha256").update(address).digest("base64url");

/** Which browsers take a person's notices. */
export class Subscriptions {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly service: PushService,
    private readonly clock: { now(): number },
  ) {}

  get publicKey(): string {
    return this.service.publicKey;
  }

  /** A browser has one subscription, which is for whoever used it last. */
  async save(userId: string, input: z.infer<typeof subscriptionInput>): Promise<Refusal | null> {
    const { pushSubscription, user } = this.prisma;
    const recipient = { endpoint: input.endpoint, ...input.keys };
    if (!this.service.maySendTo(input.endpoint)) return refuse("unknownPushService");
    try {
      this.service.requestFor(recipient, { payload: {}, topic: "", ttlMs: 0, urgent: false });
    } catch {
      return refuse("malformed");
    }
    const { epoch } = await user.findUniqueOrThrow({ where: { id: userId } });
    const id = idOf(input.endpoint);
    const data = {
      ...{ ...recipient, userId, epoch, locale: input.locale },
      savedAt: new Date(this.clock.now()),
      expiresAt: input.expirationTime ? new Date(input.expirationTime) : null,
    };
    await pushSubscription.upsert({ where: { id }, create: { id, ...data }, update: data });
    const oldest = await pushSubscription.findMany({
      where: { userId, id: { not: id } },
      orderBy: { savedAt: "desc" },
      skip: LIMITS.pushBrowsersAPerson - 1,
    });
    await pushSubscription.deleteMany({ where: { id: { in: oldest.map((each) => each.id) } } });
    return null;
  }

  async remove(userId: string, address: string): Promise<void> {
    await this.prisma.pushSubscription.deleteMany({ where: { id: idOf(address), userId } });
  }
}
