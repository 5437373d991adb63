import { accountRouter } from "./account";
import { gamesRouter, nightsRouter, padsRouter, playsRouter } from "./any-game";
import { companionRouter } from "./companion";
import { historyRouter, regularsRouter } from "./history";
import { liveRouter } from "./live";
import { recordingsRouter, scriptsRouter } from "./narration";
import { noticesRouter } from "./notices";
import { anyone, identified, router } from "./trpc";

export const appRouter = router({
  site: router({
    addresses: anyone.query(async ({ ctx }) => ({
      phones: ctx.phoneAddresses(),
      hostKey: await ctx.services.identities.hostKeyFor(ctx.userId),
    })),
  }),

  tables: router({
    mine: anyone.query(({ ctx }) => (ctx.userId ? ctx.services.tables.of(ctx.userId) : [])),
    watch: identified.subscription(({ ctx, signal }) => ctx.services.tables.watch(ctx.userId, signal)),
  }),

  live: liveRouter,
  notices: noticesRouter,
  account: accountRouter,
  history: historyRouter,
  regulars: regularsRouter,
  plays: playsRouter,
  games: gamesRouter,
  nights: nightsRouter,
  pads: padsRouter,

  scripts: scriptsRouter,
  recordings: recordingsRouter,
  companion: companionRouter,
});

export type AppRouter = typeof appRouter;
