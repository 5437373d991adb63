import { FONT_FILES } from "@/server/fonts";

export const dynamic = "force-static";
export const dynamicParams = false;

export const generateStaticParams = (): { file: string }[] =>
  [...FONT_FILES.keys()].map((file) => ({ file }));

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const cut = FONT_FILES.get((await params).file);
  if (!cut) return new Response(null, { status: 404 });
  // Next loads a route even to serve its built answer, and the tools are there only for the build.
  const { cutFont } = await import("@/server/font-files");
  return new Response(new Uint8Array(await cutFont(cut)), {
    headers: { "content-type": "font/woff2", "cache-control": "public, max-age=31536000, immutable" },
  });
}
