import type { Identifier } from "@mdn/browser-compat-data";
import { everywhere, FLOOR, has, MDN, partsOf } from "./compatibility";

const OWNERS: [string, Identifier][] = [
  ...partsOf(MDN.javascript.builtins),
  ...partsOf(MDN.javascript.builtins?.Intl),
  ...partsOf(MDN.api),
];

/** The globals that are instances, with their interfaces. */
const INSTANCES = new Map([
  ["Window", "window"],
  ["Document", "document"],
  ["Navigator", "navigator"],
  ["Crypto", "crypto"],
  ["Performance", "performance"],
]);

/** MDN lists notes on behaviour among the members, and writes those with underscores. */
const membersOf = (owner: Identifier | undefined): [string, Identifier][] =>
  partsOf(owner)
    .map(([name, member]): [string, Identifier] => [name.replace(/_static$/, ""), member])
    .filter(([name]) => !name.includes("_"));

/** What the floor lacks and code reaches by name, such as `Iterator`, `Object.groupBy` or `navigator.share`. */
export const MISSING_PATHS = new Set<string>(
  [
    ...[...partsOf(MDN.javascript.builtins), ...partsOf(MDN.api), ...membersOf(MDN.api.Window)],
    ...OWNERS.flatMap(([owner, feature]) =>
      membersOf(feature).map(([name, member]): [string, Identifier] => [
        `${INSTANCES.get(owner) ?? owner}.${name}`,
        member,
      ]),
    ),
  ].flatMap(([path, feature]) => (everywhere(feature) ? [] : path)),
);
// MDN dates `Iterator` from when iterators began. The global came with their helpers.
if (MISSING_PATHS.has("Iterator.from")) MISSING_PATHS.add("Iterator");

const holders = new Map<string, Identifier[]>();
for (const [, owner] of OWNERS.filter(([, owner]) => everywhere(owner)))
  for (const [name, member] of membersOf(owner)) holders.set(name, [...(holders.get(name) ?? []), member]);

/**
 * Built code does not say what a method is called on. So one counts as missing, like `toSorted`,
 * if some browser has it on nothing at all.
 */
export const MISSING_METHODS = new Set<string>(
  [...holders].flatMap(([name, members]) =>
    // The minifier's own names are this short.
    name.length < 3 || FLOOR.every((browser) => members.some((member) => has(browser, member))) ? [] : name,
  ),
);
