import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
import { ClipLengths } from "@/features/narrator/ClipLengths";
import clipLengths from "@/features/narrator/clip-lengths.json" with { type: "json" };
import type { PageProps } from "@/games/manifest";
import { Translations } from "@/i18n/Translations";
import { GAME_PAGES } from "@/server/game-pages";

interface Props {
  params: Promise<{ game: string; page: string }>;
  searchParams: Promise<PageProps["query"]>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { game, page } = await params;
  const title = GAME_PAGES.get(`/${game}/${page}`)?.titleIn(await getLocale());
  return title ? { title } : {};
}

export default async function Route({ params, searchParams }: Props): Promise<ReactNode> {
  const { game, page } = await params;
  const { load, namespaces, cuesIn } = GAME_PAGES.get(`/${game}/${page}`) ?? notFound();
  const Screen = await load();
  const locale = await getLocale();
  const cues = cuesIn(locale);
  const lengths = namespaces.includes("cues")
    ? Object.entries(clipLengths[locale]).filter(([id]) => id in cues)
    : [];
  return (
    <Translations of={namespaces} cues={cues}>
      <ClipLengths ms={Object.fromEntries(lengths)}>
        <Screen query={await searchParams} />
      </ClipLengths>
    </Translations>
  );
}
