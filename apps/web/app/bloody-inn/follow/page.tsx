import type { ReactNode } from "react";
import { FollowPage } from "@/features/bloody-inn/ledger/FollowPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("ledger");

export default function Route(): ReactNode {
  return (
    <Translations of={["bloodyInn", "correction", "cues", "ledger"]}>
      <FollowPage />
    </Translations>
  );
}
