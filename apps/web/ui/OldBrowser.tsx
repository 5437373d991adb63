import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { NEW_ENOUGH } from "@/device/browser-floor";

// It shows unless a rule hides it, and covers the page, so it works even where `@supports` is unknown.
const STYLE = [
  ".old-browser{position:fixed;top:0;right:0;bottom:0;left:0;z-index:99;overflow:auto;padding:1em 8%;",
  'background:#150f0b;color:#f2e5c8;font:18px/1.5 "Nightkeeper Text",sans-serif;word-break:keep-all}',
  ".old-browser h1{margin:1em 0;font:inherit;font-size:1.5em;font-weight:bold}",
  ".old-browser p{margin:1em 0}",
  ".old-browser b{color:#edbb5f}",
  "@media (min-width:1200px){.old-browser{font-size:2.2vw}}",
  `@supports ${NEW_ENOUGH}{.old-browser{display:none}}`,
  `@supports not (${NEW_ENOUGH}){body>:not(.old-browser){display:none!important}}`,
].join("");

const MARKS = { b: (text: ReactNode): ReactNode => <b>{text}</b> };

/** What to do about a browser that cannot run the app. It needs no script, and none of the app's styles. */
export function OldBrowser(): ReactNode {
  const t = useTranslations("oldBrowser");
  return (
    <div className="old-browser">
      <style>{STYLE}</style>
      <h1>{t("title")}</h1>
      {(["iphone", "others", "television"] as const).map((device) => (
        <p key={device}>{t.rich(device, MARKS)}</p>
      ))}
      <p>{t("otherwise")}</p>
    </div>
  );
}
