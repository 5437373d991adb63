import type { ReactNode } from "react";
import { TonightPage } from "@/features/night/TonightPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("tonight");

export default function Route(): ReactNode {
  return (
    <Translations of={["companion", "home", "night", "plays", "refusals"]}>
      <TonightPage />
    </Translations>
  );
}
