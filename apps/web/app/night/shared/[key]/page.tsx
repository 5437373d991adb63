import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SharedNightPage } from "@/features/night/NightPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";
import { linkPreview, type Query } from "@/server/picture/link-preview";

interface Props {
  params: Promise<{ key: string }>;
  searchParams: Promise<Query>;
}

export async function generateMetadata({ params, searchParams }: Props): Promise<Metadata> {
  return { ...(await titled("night")()), ...(await linkPreview(await params, await searchParams)) };
}

export default async function Route({ params }: Props): Promise<ReactNode> {
  return (
    <Translations of={["night"]}>
      <SharedNightPage shareKey={(await params).key} />
    </Translations>
  );
}
