import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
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
  return (
    <Translations of={namespaces} cues={cuesIn(await getLocale())}>
      <Screen query={await searchParams} />
    </Translations>
  );
}
