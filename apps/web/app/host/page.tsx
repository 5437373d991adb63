import type { ReactNode } from "react";
import { HostLink } from "@/features/home/HostLink";
import { Translations } from "@/i18n/Translations";

export default function HostPage(): ReactNode {
  return (
    <Translations of={["home"]}>
      <HostLink />
    </Translations>
  );
}
