import type { Identifier } from "@mdn/browser-compat-data";
import { type Declaration, type Node, parse } from "postcss";
import { type Browser, everywhere, FLOOR, has, MDN, partsOf } from "./compatibility";

const { properties, selectors, types, "at-rules": atRules } = MDN.css;

/** Functions and units, which MDN files under the type that they make. */
const VALUES = new Map([...partsOf(types), ...partsOf(types?.color), ...partsOf(types?.gradient)]);
const UNITS = new Map(partsOf(types?.length));

/** What MDN has no name to look up for. */
const PATTERNS: [string, RegExp, Identifier | undefined][] = [
  ["relative colour", /\b(rgb|hsl|hwb|(ok)?l(ab|ch))\(from /, types?.color?.rgb?.relative_syntax],
  [
    "gradient in a colour space",
    /^(?!.*color-mix).*\bin (ok)?(lab|lch|srgb|hsl)\b/,
    types?.gradient?.["linear-gradient"]?.interpolation_color_space,
  ],
];

const isMissing = (feature: Identifier | undefined): boolean => !!feature?.__compat && !everywhere(feature);
const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = ""]) => name);

function isWithin(node: Node, test: (ancestor: Node) => boolean): boolean {
  return !!node.parent && (test(node.parent) || isWithin(node.parent, test));
}
/** Only a browser that has the feature, or that maker's own part of a control, applies these. */
const isConditional = (node: Node & { selector?: string; name?: string }): boolean =>
  node.name === "supports" || /^::-webkit-[\w-]+$/.test(node.selector ?? "");
const isRule = (node: Node): boolean => node.type === "rule";

function newInValue({ prop, value }: Declaration): string[] {
  const bare = value.replace(/url\(.*?\)|".*?"/g, "");
  return [
    ...matches(bare, /([\w-]+)\(/g).flatMap((name) => (isMissing(VALUES.get(name)) ? `${name}()` : [])),
    ...matches(bare, /(?<![\w#])[\d.]+([a-z]+)\b/g).filter((unit) => isMissing(UNITS.get(unit))),
    ...bare
      .split(/[ ,]/)
      .flatMap((word) => (isMissing(properties?.[prop]?.[word]) ? `${prop}: ${word}` : [])),
    ...PATTERNS.flatMap(([name, pattern, feature]) => (pattern.test(bare) && isMissing(feature) ? name : [])),
  ];
}

/** Custom properties and descriptors are not in the data, and pass. */
function knows(browser: Browser, name: string): boolean {
  const [own, standard] = [properties?.[name], properties?.[name.replace(/^-webkit-/, "")]];
  if (own) return has(browser, own);
  return !standard || has(browser, standard, "-webkit-");
}

function newInDeclaration(declaration: Declaration): string[] {
  const { prop, value, parent } = declaration;
  const beside = (parent?.nodes ?? []).filter((node) => node.type === "decl");
  const standard = prop.replace(/^-webkit-/, "");
  const spellings = beside
    .map((other) => other.prop)
    .filter((name) => name.replace(/^-webkit-/, "") === standard);
  if (!FLOOR.every((browser) => spellings.some((name) => knows(browser, name)))) return [prop];
  // A browser keeps an earlier value in place of one that it cannot read, unless variables put the reading off.
  const isSecond = beside.find((other) => spellings.includes(other.prop)) !== declaration;
  return isSecond && !prop.startsWith("--") && !value.includes("var(") ? [] : newInValue(declaration);
}

function newIn(node: Node & { selector?: string; name?: string }): string[] {
  const nesting = isWithin(node, isRule) && isMissing(selectors?.nesting) ? ["nesting"] : [];
  if (node.name) return [...nesting, ...(isMissing(atRules?.[node.name]) ? [`@${node.name}`] : [])];
  // `:is()` skips what it does not know, so its first choice is the fallback for the others.
  const selector = (node.selector ?? "").replace(/\\./g, "").replace(/(:is\([^(),]+),[^()]+/g, "$1");
  const pseudos = matches(selector, /:([a-z][\w-]*)/g);
  return [...nesting, ...pseudos.flatMap((name) => (isMissing(selectors?.[name]) ? `:${name}` : []))];
}

/** What a style sheet needs that a browser of the floor lacks, outside any `@supports`. */
export function tooNewInStyles(css: string): string[] {
  const found: string[] = [];
  parse(css).walk((node) => {
    if (node.type === "comment" || isWithin(node, isConditional)) return;
    found.push(...(node.type === "decl" ? newInDeclaration(node) : newIn(node)));
  });
  return [...new Set(found)];
}
