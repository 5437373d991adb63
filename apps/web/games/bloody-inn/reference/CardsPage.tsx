import { FACES } from "@nightkeeper/engine/bloody-inn";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Page } from "@/ui/Page";
import { en } from "../messages/en";
import { ko } from "../messages/ko";
import { CardList } from "../screens";

/** What a card can be found by, in either language. */
const WORDS = Object.fromEntries(
  FACES.map(({ name, type }) => [
    name,
    [en, ko]
      .flatMap(({ namespaces: { bloodyInn } }) => [
        bloodyInn.cards[name],
        bloodyInn.annexes[name],
        bloodyInn.effects[name],
        bloodyInn.types[type],
      ])
      .join("|"),
  ]),
);

export async function CardsPage(): Promise<ReactNode> {
  const t = await getTranslations();
  return (
    <Page title={t("games.bloody-inn.titles.cards")} lead={t("bloodyInn.reference.lead")}>
      <CardList words={WORDS} />
    </Page>
  );
}
