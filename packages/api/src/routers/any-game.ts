import { z } from "zod";
import { gameChange } from "../history/games/games";
import { night } from "../history/nights/nights";
import { pad } from "../history/pads";
import { play } from "../history/plays";
import { anyGameId } from "../history/record";
import { key, typedCode } from "../plumbing/inputs";
import { anyone, identified, limitedTo, router } from "./trpc";

const changing = limitedTo("historyChanges");
const byCode = z.object({ code: typedCode });

export const playsRouter = router({
  log: changing.input(play).mutation(({ ctx, input }) => ctx.services.plays.log(ctx.userId, input)),
  edit: changing.input(play).mutation(({ ctx, input }) => ctx.services.plays.edit(ctx.userId, input)),
});

export const gamesRouter = router({
  list: identified.query(({ ctx }) => ctx.services.games.of(ctx.userId)),
  save: changing.input(gameChange).mutation(({ ctx, input }) => ctx.services.games.save(ctx.userId, input)),
  merge: changing
    .input(z.object({ id: key, into: anyGameId }))
    .mutation(({ ctx, input }) => ctx.services.games.merge(ctx.userId, input.id, input.into)),
  remove: changing
    .input(z.object({ id: key }))
    .mutation(({ ctx, input }) => ctx.services.games.remove(ctx.userId, input.id)),
});

export const nightsRouter = router({
  summary: identified
    .input(z.object({ night }))
    .query(({ ctx, input }) => ctx.services.nights.of(ctx.userId, input.night)),
  share: changing
    .input(z.object({ night, on: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.services.nights.share(ctx.userId, input.night, input.on)),
  shared: anyone.input(z.object({ key })).query(({ ctx, input }) => ctx.services.nights.shared(input.key)),
});

export const padsRouter = router({
  show: limitedTo("padChanges")
    .input(z.object({ device: key, pad: pad.nullable() }))
    .mutation(({ ctx, input }) => ctx.services.pads.show(ctx.userId, input.device, input.pad)),
  find: anyone.input(byCode).query(async ({ ctx, input }) => {
    const found = await ctx.services.pads.find(input.code, ctx);
    return "code" in found ? { code: found.code } : found;
  }),
  offerToSpeak: anyone
    .input(byCode.extend({ tab: key }))
    .mutation(({ ctx, input }) => ctx.services.pads.offerToSpeak(input.code, input.tab, ctx)),

  watch: anyone
    .input(byCode)
    .subscription(({ ctx, input, signal }) => ctx.services.pads.watch(input.code, ctx, signal)),
});
