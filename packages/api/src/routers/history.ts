import { z } from "zod";
import { correction, pastResult } from "../history/editing";
import { historyFilter, matchAccess } from "../history/history";
import { importInput } from "../history/imports/import-plan";
import { overviewFilter } from "../history/overview/overview";
import { anyGameId, KINDS } from "../history/record";
import { key, typedText } from "../plumbing/inputs";
import { anyone, heavy, identified, limitedTo, router } from "./trpc";

const byId = z.object({ id: key });
const ofGame = z.object({ game: anyGameId });

export const historyRouter = router({
  list: identified
    .input(historyFilter)
    .query(({ ctx, input }) => ctx.services.history.list(ctx.userId, input)),
  match: anyone.input(matchAccess).query(({ ctx, input }) => ctx.services.history.match(ctx.userId, input)),
  replay: anyone.input(matchAccess).query(({ ctx, input }) => ctx.services.history.replay(ctx.userId, input)),
  share: identified
    .input(byId.extend({ on: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.services.history.share(ctx.userId, input.id, input.on)),
  enter: heavy.input(pastResult).mutation(({ ctx, input }) => ctx.services.editing.enter(ctx.userId, input)),
  correct: heavy
    .input(correction)
    .mutation(({ ctx, input }) => ctx.services.editing.correct(ctx.userId, input)),
  correction: anyone
    .input(z.object({ key }))
    .query(({ ctx, input }) => ctx.services.editing.correctionOf(ctx.userId, input.key)),
  dropCorrection: heavy
    .input(byId)
    .mutation(({ ctx, input }) => ctx.services.editing.dropCorrection(ctx.userId, input.id)),
  remove: identified
    .input(byId)
    .mutation(({ ctx, input }) => ctx.services.editing.remove(ctx.userId, input.id)),
  statistics: identified
    .input(ofGame.extend({ kind: z.enum(KINDS).default("people") }))
    .query(({ ctx, input }) => ctx.services.statistics.of(ctx.userId, input.game, input.kind)),
  overview: identified
    .input(overviewFilter)
    .query(({ ctx, input }) => ctx.services.overviews.of(ctx.userId, input)),
  company: identified
    .input(overviewFilter)
    .query(({ ctx, input }) => ctx.services.overviews.companyOf(ctx.userId, input)),
  leaderboards: identified
    .input(ofGame)
    .query(({ ctx, input }) => ctx.services.statistics.leaderboards(ctx.userId, input.game)),
  export: heavy.query(({ ctx }) => ctx.services.transfer.export(ctx.userId, ctx.write)),
  exportBgStats: heavy.query(({ ctx }) => ctx.services.transfer.exportBgStats(ctx.userId, ctx.write)),
  previewImport: heavy
    .input(importInput)
    .mutation(async ({ ctx, input }) =>
      ctx.services.imports.preview(ctx.userId, (await ctx.readBody?.()) ?? input),
    ),
  import: heavy
    .input(importInput)
    .mutation(async ({ ctx, input }) =>
      ctx.services.imports.import(ctx.userId, (await ctx.readBody?.()) ?? input),
    ),
  imports: identified.query(({ ctx }) => ctx.services.imports.list(ctx.userId)),
  undoImport: heavy.input(byId).mutation(({ ctx, input }) => ctx.services.imports.undo(ctx.userId, input.id)),
});

export const regularsRouter = router({
  list: identified.query(async ({ ctx }) => {
    await ctx.services.filing.catchUp(ctx.userId);
    return ctx.services.regulars.of(ctx.userId);
  }),
  invite: identified
    .input(z.object({ name: typedText, table: key.optional() }))
    .mutation(({ ctx, input }) => ctx.services.regulars.invite(ctx.userId, input.name, input.table)),
  // A mutation, so that the key is in no address and no proxy's log.
  peek: anyone.input(z.object({ key })).mutation(({ ctx, input }) => ctx.services.regulars.peek(input.key)),
  claim: identified
    .input(z.object({ key }))
    .mutation(({ ctx, input }) => ctx.services.regulars.claim(ctx.userId, input.key)),
  rename: limitedTo("historyChanges")
    .input(byId.extend({ name: typedText }))
    .mutation(({ ctx, input }) => ctx.services.renaming.rename(ctx.userId, input.id, input.name)),
  merge: limitedTo("historyChanges")
    .input(byId.extend({ into: key }))
    .mutation(({ ctx, input }) => ctx.services.renaming.merge(ctx.userId, input.id, input.into)),
  unmerge: limitedTo("historyChanges")
    .input(byId)
    .mutation(({ ctx, input }) => ctx.services.renaming.unmerge(ctx.userId, input.id)),
  unlink: identified
    .input(byId)
    .mutation(({ ctx, input }) => ctx.services.regulars.unlink(ctx.userId, input.id)),
});
