import type { ReactNode } from "react";
import { OwnNightPage } from "@/features/night/NightPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("night");

export default async function Route({ params }: { params: Promise<{ date: string }> }): Promise<ReactNode> {
  return (
    <Translations of={["history", "night", "refusals"]}>
      <OwnNightPage night={(await params).date} />
    </Translations>
  );
}
