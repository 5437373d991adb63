import type { ReactNode } from "react";
import { PrintPage } from "@/features/last-night/reference/PrintPage";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("print");

export default async function Route({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const { paper, backs } = await searchParams;
  return <PrintPage paper={paper === "letter" ? "letter" : "a4"} backs={backs !== "no"} />;
}
