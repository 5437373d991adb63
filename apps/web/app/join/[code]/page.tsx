import type { ReactNode } from "react";
import { JoinPage } from "@/features/live/JoinPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("join");

export default function Route(): ReactNode {
  return (
    <Translations of={["live", "refusals"]}>
      <JoinPage />
    </Translations>
  );
}
