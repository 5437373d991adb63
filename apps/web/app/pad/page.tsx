import type { ReactNode } from "react";
import { PadPage } from "@/features/plays/pad/PadPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("pad");

export default function Route(): ReactNode {
  return (
    <Translations of={["plays", "refusals"]}>
      <PadPage />
    </Translations>
  );
}
