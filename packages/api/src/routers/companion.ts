import { z } from "zod";
import { key, typedCode } from "../plumbing/inputs";
import { broadcast, deviceAccess, refusal, requestInput, syncInput } from "../tables/companion/inputs";
import { anyone, identified, router } from "./trpc";

const tableAccess = z.object({ id: key, key: key.optional() });
const byCode = z.object({ code: typedCode });
const nameAtTable = byCode.extend({ seat: z.int().min(0).max(99) });

export const companionRouter = router({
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

  // For the facilitator's device, at a table that others join.
  share: identified
    .input(deviceAccess.extend({ after: deviceAccess.optional() }))
    .mutation(({ ctx, input }) => ctx.services.joining.share(ctx.userId, input, input.after)),
  inbox: identified
    .input(deviceAccess)
    .subscription(({ ctx, input, signal }) => ctx.services.phoneRequests.inbox(input, signal)),
  takeRequests: identified
    .input(deviceAccess)
    .mutation(({ ctx, input }) => ctx.services.phoneRequests.take(input)),
  answerRequest: identified
    .input(deviceAccess.extend({ request: key, refusal: refusal.nullable() }))
    .mutation(({ ctx, input }) => ctx.services.phoneRequests.answer(input, input.request, input.refusal)),
  broadcast: identified
    .input(deviceAccess.extend({ broadcast }))
    .mutation(({ ctx, input }) => ctx.services.mirrors.broadcast(input, input.broadcast)),

  // For the phones and screens that have its code.
  find: anyone.input(byCode).query(({ ctx, input }) => ctx.services.joining.find(input.code, ctx)),
  watch: identified
    .input(byCode.extend({ screen: z.boolean() }))
    .subscription(({ ctx, input, signal }) => ctx.services.joining.watch(ctx, input, signal)),
  takeName: identified
    .input(nameAtTable)
    .mutation(({ ctx, input }) => ctx.services.joining.takeName(ctx, input.code, input.seat)),
  freeName: identified
    .input(nameAtTable)
    .mutation(({ ctx, input }) => ctx.services.joining.freeName(ctx, input.code, input.seat)),
  request: identified
    .input(requestInput)
    .mutation(({ ctx, input }) => ctx.services.phoneRequests.send(ctx, input)),
  offerToSpeak: identified
    .input(byCode.extend({ tab: key }))
    .mutation(({ ctx, input }) => ctx.services.mirrors.offerToSpeak(ctx, input.code, input.tab)),
});
