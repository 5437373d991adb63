import type { ReactNode } from "react";
import { BloodyInnLive } from "@/features/bloody-inn/live/BloodyInnLive";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("bloodyInnLive");

export default function Route(): ReactNode {
  return (
    <Translations of={["bloodyInn", "bloodyInnLive", "connection", "cues", "live", "narrator", "refusals"]}>
      <BloodyInnLive />
    </Translations>
  );
}
