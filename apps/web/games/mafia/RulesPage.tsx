import { range } from "@nightkeeper/engine/core";
import { lineUpOf, PLAYERS, ROLES, USUAL_LINE_UP } from "@nightkeeper/engine/mafia";
import { getMessages, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { RulesText } from "@/features/rules/RulesText";
import { ruleSections } from "@/features/rules/rule-sections";
import { LinkButton } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Page } from "@/ui/Page";
import { ROLE_ICONS } from "./pictures";

const TABLES = range(PLAYERS.max - PLAYERS.min + 1, PLAYERS.min);

export async function RulesPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const lineUps = (
    <table className="panel w-full table-fixed border-separate border-spacing-y-1 p-2 text-center tabular-nums">
      <thead>
        <tr className="text-candle">
          <th scope="col" className="w-24 text-left">
            {t("mafiaRules.players")}
          </th>
          {TABLES.map((players) => (
            <th key={players} scope="col">
              {players}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROLES.map((role) => (
          <tr key={role}>
            <th scope="row" className="text-left whitespace-nowrap">
              <Icon name={ROLE_ICONS[role]} /> {t(`games.mafia.roles.${role}`)}
            </th>
            {TABLES.map((players) => (
              <td key={players}>{lineUpOf(USUAL_LINE_UP, players)[role]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <Page narrow title={t("games.mafia.fullName")} lead={t("mafiaRules.lead")}>
      <RulesText
        sections={await ruleSections((await getMessages()).mafiaRules.sections)}
        illustrations={{ sides: lineUps }}
      />
      <div className="grid gap-2 sm:grid-cols-2">
        <LinkButton href="/mafia/narrator" look="main">
          {t("games.mafia.withCards")}
        </LinkButton>
        <LinkButton href="/mafia/live" icon="phone">
          {t("home.onDevices")}
        </LinkButton>
      </div>
    </Page>
  );
}
