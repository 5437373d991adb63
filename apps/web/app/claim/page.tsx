import type { ReactNode } from "react";
import { ClaimPage } from "@/features/history/ClaimPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("claim");

export default function Route(): ReactNode {
  return (
    <Translations of={["history", "refusals"]}>
      <ClaimPage />
    </Translations>
  );
}
