import type { ReactNode } from "react";
import { PadScreen } from "@/features/plays/pad/PadScreen";
import { NarratedScreen } from "@/features/scripts/screen/NarratedScreen";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("pad");

export default function Route(): ReactNode {
  return (
    <Translations of={["plays", "joined", "scripts"]}>
      <PadScreen Narrated={NarratedScreen} />
    </Translations>
  );
}
