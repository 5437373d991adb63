import { getLocale } from "next-intl/server";
import { LOCALES } from "@/i18n/locales";
import { nightSvg } from "@/server/picture/night-svg";
import { summaryFor, wordsOf } from "@/server/picture/night-words";
import { getRuntime } from "@/server/runtime";
import { userOf } from "@/server/session";
import { VISITOR_HEADERS } from "@/server/visitor";

/** A night or a match as a picture. It is as private as what it shows, and so is never stored on its way. */
export async function GET({ url, headers }: Request): Promise<Response> {
  const runtime = getRuntime();
  if (!(await runtime.services.rates.allow("pictures", headers.get(VISITOR_HEADERS.address) ?? "")))
    return new Response(null, { status: 429 });
  const asked = Object.fromEntries(new URL(url).searchParams);
  const summary = await summaryFor(asked, await userOf(runtime, headers.get("cookie")));
  if (!summary) return new Response(null, { status: 404 });
  const locale = LOCALES.find((each) => each === asked.lang) ?? (await getLocale());
  const svg = nightSvg(wordsOf(summary, locale, "match" in asked), asked.shape === "wide" ? "wide" : "tall");
  return new Response(await runtime.drawPicture(svg), {
    headers: { "content-type": "image/png", "cache-control": "no-store" },
  });
}
