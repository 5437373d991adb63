import { getMessages, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { RulesText } from "@/features/rules/RulesText";
import { ruleSections } from "@/features/rules/rule-sections";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";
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
    <Page narrow title={t("games.last-night.fullName")} lead={t("lastNightRules.lead")}>
      <RulesText
        sections={await ruleSections((await getMessages()).lastNightRules.sections)}
        illustrations={{
          story: row({ kind: "police" }, { kind: "culprit" }, { kind: "witness" }),
          cards: row({ kind: "evidence", value: 1 }, { kind: "kill" }, { kind: "points", value: 3 }),
          move: <ActionCard className="mx-auto w-64" />,
        }}
      />
      <div className="grid gap-2 sm:grid-cols-2">
        <LinkButton href="/last-night/narrator" look="main">
          {t("games.last-night.withCards")}
        </LinkButton>
        <LinkButton href="/last-night/print" icon="print">
          {t("games.last-night.links.print")}
        </LinkButton>
      </div>
    </Page>
  );
}
