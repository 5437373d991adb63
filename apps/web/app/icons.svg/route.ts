import { icons as gameIcons } from "@iconify-json/game-icons";
import { icons as lineIcons } from "@iconify-json/lucide";
import { GAME_ICONS, LINE_ICONS } from "@/ui/icon-set";

export const dynamic = "force-static";

function symbols(set: typeof gameIcons, names: Record<string, string>): string[] {
  return Object.entries(names).map(([id, name]) => {
    const icon = set.icons[set.aliases?.[name]?.parent ?? name];
    if (!icon) throw new Error(`${set.prefix} has no icon named ${name}`);
    return `<symbol id="${id}" viewBox="0 0 ${set.width} ${set.height}">${icon.body}</symbol>`;
  });
}

/** One sprite, made at build time, keeps the drawings out of the JavaScript. */
export function GET(): Response {
  const body = [...symbols(gameIcons, GAME_ICONS), ...symbols(lineIcons, LINE_ICONS)].join("");
  return new Response(`<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`, {
    headers: { "content-type": "image/svg+xml", "cache-control": "public, max-age=31536000, immutable" },
  });
}
