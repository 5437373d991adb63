import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MatchDetails } from "@/features/history/MatchDetails";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";
import { screenOfEachGame } from "@/server/game-pages";
import { linkPreview, type Query } from "@/server/picture/link-preview";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Query>;
}

export async function generateMetadata({ params, searchParams }: Props): Promise<Metadata> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const preview =
    typeof query.share === "string" && (await linkPreview({ match: id, share: query.share }, query));
  return { ...(await titled("match")()), ...preview };
}

export default async function Route(): Promise<ReactNode> {
  const { views, namespaces } = await screenOfEachGame(({ pastMatch }) => pastMatch);
  return (
    <Translations of={["history", "plays", "refusals", ...namespaces]}>
      <MatchDetails views={views} />
    </Translations>
  );
}
