import { z } from "zod";
import { endpoint, subscriptionInput } from "../notices/subscriptions";
import { anyone, limitedTo, router } from "./trpc";

export const noticesRouter = router({
  key: anyone.query(({ ctx }) => ctx.services.subscriptions.publicKey),
  subscribe: limitedTo("subscriptions")
    .input(subscriptionInput)
    .mutation(({ ctx, input }) => ctx.services.subscriptions.save(ctx.userId, input)),
  unsubscribe: limitedTo("subscriptions")
    .input(z.object({ endpoint }))
    .mutation(({ ctx, input }) => ctx.services.subscriptions.remove(ctx.userId, input.endpoint)),
});
