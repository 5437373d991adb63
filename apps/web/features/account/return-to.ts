import { rememberLocale } from "@/i18n/remember-locale";
import { rpc } from "@/network/rpc";
import { player } from "../live/preferences";

/** Only a page of this site, so that a link cannot send someone elsewhere after they sign in. */
function pageToReturnTo(next: string | null): string {
  try {
    return next?.startsWith("/") && new URL(next, location.origin).origin === location.origin
      ? next
      : "/history";
  } catch {
    return "/history";
  }
}

export const signInPage = (next: string | null): string =>
  `/account?signIn&next=${encodeURIComponent(next ?? "")}`;

/** Takes on the account's language and name, and goes where its owner was going. */
export async function carryOnTo(next: string | null): Promise<void> {
  const account = await rpc.account.me.query().catch(() => null);
  if (account?.locale) rememberLocale(account.locale);
  if (account && !player.get().name) player.set({ name: account.name });
  location.replace(pageToReturnTo(next));
}
