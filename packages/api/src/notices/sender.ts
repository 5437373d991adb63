import type { Notice as NoticeRow, PrismaClient } from "@nightkeeper/db";
import type { DigitalId } from "@nightkeeper/engine/registry";
import { isStillNews, NOTICE_KINDS, type Notice } from "@nightkeeper/table";
import pLimit from "p-limit";
import { z } from "zod";
import { logFailure, logger } from "../plumbing/logger";
import { isLive, readTable } from "../tables/live/read-table";
import type { TableList } from "../tables/table-list";
import type { PushService } from "./push-service";

/** All that a browser is sent. Its service worker puts it into words. */
export interface NoticePayload {
  kind: Notice["kind"];
  module: DigitalId;
  /** The table that it opens. */
  table: string;
  /** The other players' names. */
  others: string[];
  locale: string;
  /** How many tables wait for this person, for the app's badge. */
  waiting: number;
}

const A_ROUND = 200;
const AT_ONCE = 10;
/** A process that dies while it sends leaves the notice to another after this long. */
const LEASE_MS = 60_000;
const FIRST_RETRY_MS = 30_000;
const LONGEST_WAIT_MS = 86_400_000;

/** Sends the notices that tables have queued. Any process may, and one at a time holds each. */
export class NoticeSender {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly service: PushService,
    private readonly tables: TableList,
    private readonly clock: { now(): number },
  ) {}

  async sendDue(): Promise<void> {
    const due = await this.prisma.notice.findMany({
      where: { dueAt: { lte: new Date(this.clock.now()) } },
      orderBy: { dueAt: "asc" },
      take: A_ROUND,
    });
    // One browser's go in turn, so that a "slow down" holds back the rest.
    await pLimit(AT_ONCE).map(new Set(due.map(({ subscriptionId }) => subscriptionId)), async (id) => {
      for (const notice of due.filter(({ subscriptionId }) => subscriptionId === id))
        await this.#handle(notice).catch((error) => logFailure("a notice could not be sent", error));
    });
  }

  async #handle(notice: NoticeRow): Promise<void> {
    const { subscriptionId, tableId, key, dueAt } = notice;
    const where = { subscriptionId, tableId, key };
    const { count } = await this.prisma.notice.updateMany({
      where: { ...where, dueAt },
      data: { dueAt: new Date(this.clock.now() + LEASE_MS), tries: { increment: 1 } },
    });
    if (count === 0) return;
    const againAt = await this.#send(notice);
    await this.prisma.notice.updateMany({
      where,
      data: { dueAt: againAt === null ? null : new Date(againAt) },
    });
  }

  /** Resolves to when to try again, or to null when there is no more to do. */
  async #send(notice: NoticeRow): Promise<number | null> {
    const { pushSubscription } = this.prisma;
    const now = this.clock.now();
    const where = { id: notice.subscriptionId, userId: notice.userId };
    const browser = await pushSubscription.findFirst({
      where,
      include: { user: { select: { epoch: true } } },
    });
    const ttlMs = notice.expiresAt.getTime() - now;
    if (!browser || ttlMs <= 0) return null;
    const forget = (): Promise<null> => pushSubscription.deleteMany({ where }).then(() => null);
    if (browser.epoch !== browser.user.epoch || (browser.expiresAt?.getTime() ?? Infinity) <= now)
      return forget();
    if (browser.notBefore && browser.notBefore.getTime() > now) return browser.notBefore.getTime();
    const payload = await this.#payloadOf(notice, browser.locale);
    if (!payload) return null;

    const urgent = payload.kind === "turn" || payload.kind === "reminder";
    const delivery = await this.service.send(browser, { payload, topic: notice.tableId, ttlMs, urgent }, now);
    const backOff = FIRST_RETRY_MS * 2 ** notice.tries;
    if (delivery.outcome === "gone") return forget();
    if (delivery.outcome === "failed") return now + Math.min(backOff, LONGEST_WAIT_MS);
    if (delivery.outcome === "tooFast") {
      const notBefore = now + Math.min(delivery.waitMs ?? backOff, LONGEST_WAIT_MS);
      await pushSubscription.updateMany({ where, data: { notBefore: new Date(notBefore) } });
      return notBefore;
    }
    if (delivery.outcome === "rejected")
      logger.warn(
        { host: new URL(browser.endpoint).host, status: delivery.status },
        "a push service rejected a notice",
      );
    return null;
  }

  /** Null when the table has moved on, or its player is looking. */
  async #payloadOf(
    { tableId, userId, key, ...notice }: NoticeRow,
    locale: string,
  ): Promise<NoticePayload | null> {
    const kind = z.enum(NOTICE_KINDS).parse(notice.kind);
    const row = await this.prisma.gameTable.findUnique({ where: { id: tableId } });
    const table = row && isLive(row) ? readTable(row) : null;
    if (!table || !isStillNews(table, { userId, kind, key })) return null;
    const { members, rematch } = table.room;
    return {
      ...{ kind, locale, module: table.module },
      table: (kind === "rematch" && rematch?.id) || tableId,
      others: members.flatMap((member) => (member.userId !== userId && member.name) || []),
      waiting: (await this.tables.of(userId)).filter(({ yourTurn }) => yourTurn).length,
    };
  }
}
