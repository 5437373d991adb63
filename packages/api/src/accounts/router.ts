import { z } from "zod";
import { typedText } from "../tables/inputs";
import { anyone, heavy, identified, router } from "../trpc";
import { ownData } from "./own-data";

const password = z.string().max(1000);
const locale = z.enum(["ko", "en"]);

export const accountRouter = router({
  me: anyone.query(({ ctx }) => ctx.services.accounts.of(ctx.userId)),
  signUp: heavy
    .input(z.object({ name: typedText, password, locale }))
    .mutation(({ ctx, input }) => ctx.services.accounts.signUp(ctx.userId, input)),
  recover: anyone
    .input(z.object({ name: typedText, code: typedText, password }))
    .mutation(({ ctx, input }) => ctx.services.accounts.recover(input, ctx.address)),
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
  data: heavy.query(({ ctx }) => ownData(ctx.services, ctx.userId)),
  delete: identified
    .input(z.object({ password }))
    .mutation(({ ctx, input }) => ctx.services.accounts.delete(ctx.userId, input.password, ctx.address)),
});
