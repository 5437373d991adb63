import type { IconifyJSON } from "@iconify-json/lucide";
import svgpath from "svgpath";
import { readFromPackage } from "@/server/package-files";
import { PICTURES } from "@/server/pictures";
import { LINE_ICONS } from "@/ui/icon-set";

export const dynamic = "force-static";

const CREDIT =
  "Drawings from game-icons.net (https://creativecommons.org/licenses/by/3.0/), changed. Controls from Lucide (ISC). Authors and licences: /credits";

/** On a grid of 512, decimals are half of the bytes and less than a pixel. */
const inWholeUnits = (body: string): string =>
  body.replace(/ d="(.+?)"/g, (_, path: string) => ` d="${svgpath(path).rel().round(0)}"`);

async function symbols(prefix: "game-icons" | "lucide", names: Record<string, string>): Promise<string[]> {
  // Imported, the sets' 7 MB would be compiled by the build and held by every server.
  const set: IconifyJSON = JSON.parse(String(await readFromPackage(`@iconify-json/${prefix}/icons.json`)));
  return Object.entries(names).map(([id, name]) => {
    const icon = set.icons[set.aliases?.[name]?.parent ?? name];
    if (!icon) throw new Error(`${set.prefix} has no icon named ${name}`);
    const body = prefix === "game-icons" ? inWholeUnits(icon.body) : icon.body;
    return `<symbol id="${id}" viewBox="0 0 ${set.width} ${set.height}">${body}</symbol>`;
  });
}

/** One sprite, made at build time, keeps the drawings out of the JavaScript. */
export async function GET(): Promise<Response> {
  const body = [...(await symbols("game-icons", PICTURES)), ...(await symbols("lucide", LINE_ICONS))].join(
    "",
  );
  return new Response(`<svg xmlns="http://www.w3.org/2000/svg"><!--${CREDIT}-->${body}</svg>`, {
    headers: { "content-type": "image/svg+xml", "cache-control": "public, max-age=31536000, immutable" },
  });
}
