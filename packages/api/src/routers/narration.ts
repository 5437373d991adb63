import { z } from "zod";
import { recording } from "../narration/recordings";
import { scriptChange } from "../narration/scripts";
import { key } from "../plumbing/inputs";
import { anyone, limitedTo, router } from "./trpc";

const changing = limitedTo("narrationChanges");

// Listing needs no session, so that a page may ask without making its visitor a guest. The answer is then null.

export const scriptsRouter = router({
  list: anyone.query(({ ctx }) => (ctx.userId ? ctx.services.scripts.list(ctx.userId) : null)),

  save: changing
    .input(scriptChange)
    .mutation(({ ctx, input }) => ctx.services.scripts.save(ctx.userId, input)),

  share: changing
    .input(z.object({ id: key, on: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.services.scripts.share(ctx.userId, input.id, input.on)),

  shared: anyone.input(z.object({ key })).query(({ ctx, input }) => ctx.services.scripts.shared(input.key)),
});

export const recordingsRouter = router({
  list: anyone.query(({ ctx }) => (ctx.userId ? ctx.services.recordings.list(ctx.userId) : null)),

  save: changing
    .input(recording)
    .mutation(({ ctx, input }) => ctx.services.recordings.save(ctx.userId, input)),

  sound: anyone.input(z.object({ key })).query(({ ctx, input }) => ctx.services.recordings.sound(input.key)),
});
