import type { ReactNode } from "react";
import { Home } from "@/features/home/Home";
import { Translations } from "@/i18n/Translations";

export default function HomePage(): ReactNode {
  return (
    <Translations of={["home"]}>
      <Home />
    </Translations>
  );
}
