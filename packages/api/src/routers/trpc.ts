import { initTRPC, TRPCError } from "@trpc/server";
import type { EndedSession } from "../accounts/sessions";
import { LIMITS } from "../plumbing/limits";
import type { Write } from "../plumbing/long-answer";
import type { Rate } from "../plumbing/rates";
import type { Services } from "../services";

export interface Context {
  services: Services;
  /** Null for a visitor without a session. */
  userId: string | null;
  /** Set for a visitor who had one, and was signed out. */
  ended?: EndedSession | null;
  /** Where the request came from, for the limits that a new cookie must not reset. */
  address: string;
  /** Where phones can reach this server, best first. */
  phoneAddresses(): string[];
  /** Given where an answer can be sent as it is made, and need not be returned. */
  write?: Write;
  /** Given where a request's input was left unread, as parsing it here would hold up the tables. */
  readBody?(): Promise<Uint8Array<ArrayBuffer>>;
  /** Shared by all the calls on one WebSocket. */
  socket?: { subscriptions: number } | undefined;
}

const t = initTRPC.context<Context>().create({
  isDev: false,
  // A database error can quote the row that it failed on.
  errorFormatter: ({ shape, error }) =>
    error.code === "INTERNAL_SERVER_ERROR" ? { ...shape, message: "internal" } : shape,
});

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

export const router = t.router;

export const anyone = t.procedure.use(async ({ ctx: { socket }, type, signal, getRawInput, next }) => {
  if (isDeeperThan(LIMITS.nesting, await getRawInput()))
    throw new TRPCError({ code: "BAD_REQUEST", message: "nestedTooDeeply" });
  if (type !== "subscription") return next();
  // Only sockets are counted and watched for slow readers.
  if (!socket) throw new TRPCError({ code: "METHOD_NOT_SUPPORTED" });
  if (socket.subscriptions >= LIMITS.subscriptionsASocket) throw new TRPCError({ code: "TOO_MANY_REQUESTS" });
  // However a subscription ends, its signal says so.
  if (signal && !signal.aborted) {
    socket.subscriptions++;
    signal.addEventListener("abort", () => socket.subscriptions--);
  }
  return next();
});

export const identified = anyone.use(({ ctx, next }) => {
  if (!ctx.userId) throw new TRPCError({ code: "UNAUTHORIZED" });
  return next({ ctx: { userId: ctx.userId } });
});

export const limitedTo = (rate: Rate) =>
  identified.use(async ({ ctx, next }) => {
    if (!(await ctx.services.rates.allow(rate, ctx.userId)))
      throw new TRPCError({ code: "TOO_MANY_REQUESTS" });
    return next();
  });

/** For what costs the server much, and a person needs seldom. */
export const heavy = limitedTo("heavyRequests");
