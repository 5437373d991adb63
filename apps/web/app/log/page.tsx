import type { ReactNode } from "react";
import { LogPage } from "@/features/plays/LogPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("log");

export default function Route(): ReactNode {
  return (
    <Translations of={["plays", "refusals"]}>
      <LogPage />
    </Translations>
  );
}
