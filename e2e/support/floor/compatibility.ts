import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";

export const MDN: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

export interface Browser {
  name: string;
  version: string;
}

const { browserslist }: { browserslist: string[] } = JSON.parse(
  readFileSync(new URL("../../../apps/web/package.json", import.meta.url), "utf8"),
);

/** The oldest browsers that the app runs in, as the build is told them. */
export const FLOOR: Browser[] = browserslist.map((entry) => {
  const [name = "", version = ""] = entry.split(" ");
  return { name, version };
});

const isAtMost = (since: string, version: string): boolean =>
  since.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;

/** Whether a browser has a feature with no flag, and under this prefix. Having a part of it counts. */
export function has({ name, version }: Browser, feature: Identifier, prefix?: string): boolean {
  // Browserslist and MDN call the others by the same names.
  const support = feature.__compat?.support[(name === "ios_saf" ? "safari_ios" : name) as BrowserName];
  return [support ?? []]
    .flat()
    .some(
      (way) =>
        way.version_added &&
        isAtMost(way.version_added, version) &&
        !(way.version_removed && isAtMost(way.version_removed, version)) &&
        !way.flags &&
        !way.alternative_name &&
        way.prefix === prefix,
    );
}

export const everywhere = (feature: Identifier): boolean => FLOOR.every((browser) => has(browser, feature));

/** A feature's parts, by name. */
export const partsOf = (feature: Identifier | undefined): [string, Identifier][] =>
  Object.keys(feature ?? {}).flatMap((name) =>
    name !== "__compat" && feature?.[name] ? [[name, feature[name]]] : [],
  );
