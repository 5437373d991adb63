import { ART, spriteOf } from "@/server/art";

export const dynamic = "force-static";
export const dynamicParams = false;

export const generateStaticParams = (): { file: string }[] =>
  Object.keys(ART).map((name) => ({ file: `${name}.svg` }));

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  return new Response(spriteOf(ART[(await params).file.replace(".svg", "")] ?? {}), {
    headers: { "content-type": "image/svg+xml", "cache-control": "public, max-age=31536000, immutable" },
  });
}
