import { newKey } from "../plumbing/secrets";
import type { Db } from "../plumbing/sql";
import { ExpiringValues } from "./expiring-values";

export interface Session {
  id: string;
  epoch: number;
}

export interface EndedSession {
  /** The user who now has what the session had. */
  id: string;
  /** It was a guest's, who has joined that user from another browser. */
  wasGuest: boolean;
}

/** No browser keeps a cookie for longer. */
const COOKIE_MS = 400 * 86_400_000;
const TICKET_MS = 5 * 60_000;

/**
 * Users who were deleted or joined another, each with that other's id if there is one.
 * It tells their cookies from those of idle guests, who were cleared away and have lost nothing.
 */
export const formerUsers = new ExpiringValues("formerUser", COOKIE_MS);

/** Guests whom a ticket has let into a second browser. */
export const sharedGuests = new ExpiringValues("sharedGuest", COOKIE_MS);

const tickets = new ExpiringValues("ticket", TICKET_MS);

function sessionFrom(text: string | null): Session | null {
  const [id, epoch] = text?.split(" ") ?? [];
  return id ? { id, epoch: Number(epoch) } : null;
}

/** A key that signs one browser in, once and soon. Whatever ends the user's sessions ends it too. */
export async function newTicket(db: Db, { id, epoch }: Session): Promise<string> {
  const ticket = newKey();
  await tickets.put(db, ticket, `${id} ${epoch}`);
  return ticket;
}

export const readTicket = (db: Db, ticket: string): Promise<Session | null> =>
  tickets.read(db, ticket).then(sessionFrom);

export const spendTicket = (db: Db, ticket: string): Promise<Session | null> =>
  tickets.take(db, ticket).then(sessionFrom);
