import type { ReactNode } from "react";
import { LastNightLive } from "@/features/last-night/live/LastNightLive";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("lastNightLive");

export default function Route(): ReactNode {
  return (
    <Translations of={["connection", "cues", "lastNight", "lastNightLive", "live", "narrator", "refusals"]}>
      <LastNightLive />
    </Translations>
  );
}
