import { z } from "zod";
import { ownData } from "../accounts/own-data";
import { key, typedText } from "../plumbing/inputs";
import { anyone, type Context, heavy, identified, router } from "./trpc";

const password = z.string().max(1000);
const locale = z.enum(["ko", "en"]);

/** Who is using a browser. An ended session says how it can be carried on. */
type SessionState =
  | { state: "visitor" | "guest" }
  | { state: "ended"; id: string; wasGuest: boolean; hasPassword: boolean }
  | { state: "account"; id: string; name: string; hasPassword: boolean };

async function sessionState({ services, userId, ended }: Context): Promise<SessionState> {
  const account = await services.accounts.of(userId ?? ended?.id ?? null);
  const hasPassword = account?.hasPassword ?? false;
  if (!userId) return ended ? { state: "ended", ...ended, hasPassword } : { state: "visitor" };
  return account ? { state: "account", id: userId, name: account.name, hasPassword } : { state: "guest" };
}

export const accountRouter = router({
  me: anyone.query(({ ctx }) => ctx.services.accounts.of(ctx.userId)),
  session: anyone.query(({ ctx }) => sessionState(ctx)),
  signUp: heavy
    .input(z.object({ name: typedText, password, locale }))
    .mutation(({ ctx, input }) => ctx.services.accounts.signUp(ctx.userId, input)),
  recover: anyone
    .input(z.object({ name: typedText, code: typedText, password }))
    .mutation(({ ctx, input }) => ctx.services.accounts.recover(input, ctx.address)),
  newRecoveryCode: heavy
    .input(z.object({ password }))
    .mutation(({ ctx, input }) =>
      ctx.services.accounts.newRecoveryCode(ctx.userId, input.password, ctx.address),
    ),
  newTicket: heavy.mutation(({ ctx }) => ctx.services.identities.ticketFor(ctx.userId)),
  // A mutation, so that the ticket is in no address and no proxy's log.
  peekTicket: anyone
    .input(z.object({ ticket: key }))
    .mutation(({ ctx, input }) => ctx.services.identities.peekTicket(input.ticket, ctx.userId)),
  rename: identified
    .input(z.object({ name: typedText }))
    .mutation(({ ctx, input }) => ctx.services.accounts.rename(ctx.userId, input.name)),
  setLocale: anyone
    .input(z.object({ locale }))
    .mutation(({ ctx, input }) =>
      ctx.userId ? ctx.services.accounts.setLocale(ctx.userId, input.locale) : undefined,
    ),
  changePassword: identified
    .input(z.object({ current: password, password }))
    .mutation(({ ctx, input }) =>
      ctx.services.accounts.changePassword(ctx.userId, input.current, input.password, ctx.address),
    ),
  signOutEverywhere: identified.mutation(({ ctx }) => ctx.services.accounts.signOutEverywhere(ctx.userId)),
  data: heavy.query(({ ctx }) => ownData(ctx.services, ctx.userId, ctx.write)),
  progress: anyone.query(({ ctx }) => (ctx.userId ? ctx.services.tasks.progressOf(ctx.userId) : null)),
  delete: identified
    .input(z.object({ password }))
    .mutation(({ ctx, input }) =>
      ctx.services.accounts.delete(ctx.userId, input.password, ctx.address, ctx.services.tasks),
    ),
});
