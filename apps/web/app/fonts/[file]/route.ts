import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { FONT_FILES } from "@/server/fonts";

export const dynamic = "force-static";
export const dynamicParams = false;

export const generateStaticParams = (): { file: string }[] =>
  [...FONT_FILES.keys()].map((file) => ({ file }));

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const cut = FONT_FILES.get((await params).file);
  if (!cut) return new Response(null, { status: 404 });
  const whole = await readFile(join(/* turbopackIgnore: true */ process.cwd(), "node_modules", cut.source));
  // Only the build gets here, and production does not have it.
  const { default: subsetFont } = await import("subset-font");
  const font = await subsetFont(whole, cut.characters, {
    targetFormat: "woff2",
    ...(cut.weights && { variationAxes: { wght: cut.weights }, keepFeatures: ["kern", "tnum"] }),
  });
  return new Response(new Uint8Array(font), {
    headers: { "content-type": "font/woff2", "cache-control": "public, max-age=31536000, immutable" },
  });
}
