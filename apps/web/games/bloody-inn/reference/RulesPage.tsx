import { getMessages, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { RulesText } from "@/features/rules/RulesText";
import { ruleSections } from "@/features/rules/rule-sections";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { GuestCard } from "../GuestCard";

export async function RulesPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const { sections, differences } = (await getMessages()).bloodyInnRules;
  const cards = (
    <div className="flex justify-center gap-2">
      {(["newsboy", "mechanic", "abbot", "major"] as const).map((name) => (
        <GuestCard key={name} name={name} palette="published" className="w-24" />
      ))}
    </div>
  );
  const table = (
    <table className="w-full table-fixed text-left text-sm leading-snug [&_td]:p-1.5 [&_th]:p-1.5 [&_tr]:border-b [&_tr]:border-line/70 [&_tr]:align-top">
      <thead className="text-candle">
        <tr>
          <td />
          <th scope="col">{t("bloodyInn.ruleSets.simplified.name")}</th>
          <th scope="col">{t("bloodyInn.ruleSets.published.name")}</th>
        </tr>
      </thead>
      <tbody>
        {Object.values(differences).map(({ what, simplified, published }) => (
          <tr key={what}>
            <th scope="row">{what}</th>
            <td>{simplified}</td>
            <td>{published}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <Page narrow title={t("games.bloody-inn.fullName")} lead={t("bloodyInnRules.lead")}>
      <RulesText sections={await ruleSections(sections)} illustrations={{ cards, ruleSets: table }} />
      <div className="grid gap-2 sm:grid-cols-2">
        <LinkButton href="/bloody-inn/ledger" look="main">
          {t("games.bloody-inn.withCards")}
        </LinkButton>
        <LinkButton href="/bloody-inn/cards" icon="cards">
          {t("games.bloody-inn.links.cards")}
        </LinkButton>
      </div>
    </Page>
  );
}
