import { readFromPackage } from "@/server/package-files";
import { TYPEFACES } from "@/server/typefaces";

export const dynamic = "force-static";
export const dynamicParams = false;

const TEXTS = new Map<string, () => Promise<string>>([
  ...Object.entries(TYPEFACES).map(([id, typeface]): [string, () => Promise<string>] => [
    `${id}.txt`,
    // Next loads a route even to serve its built answer, and the tools are there only for the build.
    async () => (await import("@/server/font-files")).licenceOf(typeface),
  ]),
  // The package that the icons come from has no copy of their licence.
  ["lucide.txt", async () => String(await readFromPackage("lucide/LICENSE"))],
]);

export const generateStaticParams = (): { file: string }[] => [...TEXTS.keys()].map((file) => ({ file }));

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const read = TEXTS.get((await params).file);
  if (!read) return new Response(null, { status: 404 });
  return new Response(await read(), { headers: { "content-type": "text/plain; charset=utf-8" } });
}
