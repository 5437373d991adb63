import { z } from "zod";
import { typedCode } from "../plumbing/inputs";
import { accessInput, commandInput, moveInput, openInput, tabInput, watchInput } from "../tables/live/inputs";
import { anyone, identified, router } from "./trpc";

export const liveRouter = router({
  open: identified.input(openInput).mutation(({ ctx, input }) => ctx.services.live.open(ctx.userId, input)),
  find: anyone
    .input(z.object({ code: typedCode }))
    .query(({ ctx, input }) => ctx.services.live.find(input.code, ctx)),
  listed: anyone.query(({ ctx }) => ctx.services.live.listed()),
  watch: identified
    .input(watchInput)
    .subscription(({ ctx, input, signal }) => ctx.services.live.watch(ctx.userId, input, signal)),
  lookAway: identified
    .input(tabInput)
    .mutation(({ ctx, input }) => ctx.services.live.lookAway(ctx.userId, input)),
  move: identified.input(moveInput).mutation(({ ctx, input }) => ctx.services.live.move(ctx.userId, input)),
  command: identified
    .input(commandInput)
    .mutation(({ ctx, input }) => ctx.services.live.command(ctx.userId, input, input.command)),
  rematch: identified
    .input(accessInput)
    .mutation(({ ctx, input }) => ctx.services.live.rematch(ctx.userId, input)),
  hint: identified.input(accessInput).mutation(({ ctx, input }) => ctx.services.live.hint(ctx.userId, input)),
});
