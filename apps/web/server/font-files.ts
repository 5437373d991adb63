// Only the build may run this: an installed app has neither the fonts' packages nor the tools that cut them.
import { convert } from "fontverter";
import subsetFont from "subset-font";
import { NAME_IDS, readNames, renamed } from "./font-names";
import type { Cut } from "./fonts";
import { readFromPackage } from "./package-files";
import type { Typeface } from "./typefaces";

export async function cutFont({ source, characters, weights, family }: Cut): Promise<Buffer> {
  const font = await subsetFont(await readFromPackage(source), characters, {
    targetFormat: "sfnt",
    ...(weights && { variationAxes: { wght: weights }, keepFeatures: ["kern", "tnum"] }),
  });
  return convert(renamed(font, family), "woff2");
}

/** The notice inside the font comes first, as one package's licence file leaves its author out. */
export async function licenceOf({ file, licence }: Typeface): Promise<string> {
  const names = readNames(await convert(await readFromPackage(file), "sfnt"));
  const notice = names.find(({ id }) => id === NAME_IDS.copyright);
  if (!notice) throw new Error(`${file} has no copyright notice.`);
  return `${notice.text}\n\n${await readFromPackage(licence)}`;
}
