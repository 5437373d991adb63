import { z } from "zod";
import { key } from "../plumbing/inputs";
import { syncInput } from "../tables/companion/inputs";
import { accountRouter } from "./account";
import { historyRouter, regularsRouter } from "./history";
import { liveRouter } from "./live";
import { anyone, identified, router } from "./trpc";

const tableAccess = z.object({ id: key, key: key.optional() });

export const appRouter = router({
  site: router({
    addresses: anyone.query(async ({ ctx }) => ({
      phones: ctx.phoneAddresses(),
      hostKey: await ctx.services.identities.hostKeyFor(ctx.userId),
    })),
  }),

  tables: router({
    mine: anyone.query(({ ctx }) => (ctx.userId ? ctx.services.tables.of(ctx.userId) : [])),
  }),

  live: liveRouter,
  account: accountRouter,
  history: historyRouter,
  regulars: regularsRouter,

  companion: router({
    sync: identified
      .input(syncInput)
      .mutation(({ ctx, input }) => ctx.services.companions.sync(ctx.userId, input)),
    look: identified
      .input(tableAccess)
      .query(({ ctx, input }) => ctx.services.companions.look(ctx.userId, input)),
    takeOver: identified
      .input(tableAccess.extend({ device: key }))
      .mutation(({ ctx, input }) => ctx.services.companions.takeOver(ctx.userId, input, input.device)),
    follow: anyone
      .input(z.object({ key }))
      .subscription(({ ctx, input, signal }) => ctx.services.companions.follow(input.key, signal)),
  }),
});

export type AppRouter = typeof appRouter;
