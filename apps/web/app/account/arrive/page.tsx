import type { ReactNode } from "react";
import { ArrivalPage } from "@/features/account/ArrivalPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("account");

export default function Route(): ReactNode {
  return (
    <Translations of={["account", "refusals"]}>
      <ArrivalPage />
    </Translations>
  );
}
