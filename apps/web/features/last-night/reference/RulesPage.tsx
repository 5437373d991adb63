import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ruleSections } from "@/i18n/rule-sections";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { RulesText } from "@/ui/RulesText";
import { Card, type Face } from "../Card";
import { ActionCard } from "./ActionCard";

const row = (...faces: Face[]): ReactNode => (
  <div className="flex justify-center gap-3">
    {faces.map((face) => (
      <Card key={face.kind} face={face} className="w-24" />
    ))}
  </div>
);

export async function RulesPage(): Promise<ReactNode> {
  const t = await getTranslations();
  return (
    <Page narrow title={t("common.fullNames.last-night")} lead={t("lastNightRules.lead")}>
      <RulesText
        sections={await ruleSections("lastNightRules")}
        figures={{
          story: row({ kind: "police" }, { kind: "culprit" }, { kind: "witness" }),
          cards: row({ kind: "evidence", value: 1 }, { kind: "kill" }, { kind: "points", value: 3 }),
          move: <ActionCard className="mx-auto w-64" />,
        }}
      />
      <div className="grid gap-2 sm:grid-cols-2">
        <LinkButton href="/last-night/narrator" look="main">
          {t("home.narrate")}
        </LinkButton>
        <LinkButton href="/last-night/print" icon="print">
          {t("home.links.print")}
        </LinkButton>
      </div>
    </Page>
  );
}
