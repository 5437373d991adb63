import { type CardName, FACES } from "@nightkeeper/engine/bloody-inn";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { CardList } from "@/features/bloody-inn/reference/CardList";
import { MESSAGES } from "@/i18n/messages";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";
import { Page } from "@/ui/Page";

export const generateMetadata = titled("cards");

const WORDS = Object.fromEntries(
  FACES.map(({ name, type }) => [
    name,
    Object.values(MESSAGES)
      .flatMap(({ bloodyInn }) => [
        bloodyInn.cards[name],
        bloodyInn.annexes[name],
        bloodyInn.effects[name],
        bloodyInn.types[type],
      ])
      .join("|"),
  ]),
) as Record<CardName, string>;

export default async function Route(): Promise<ReactNode> {
  const t = await getTranslations();
  return (
    <Translations of={["bloodyInn"]}>
      <Page title={t("common.titles.cards")} lead={t("bloodyInn.reference.lead")}>
        <CardList words={WORDS} />
      </Page>
    </Translations>
  );
}
