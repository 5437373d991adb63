import type { GameTypes } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "@/ui/Button";
import { DeadEnd } from "@/ui/DeadEnd";
import { Page } from "@/ui/Page";
import { Waiting } from "@/ui/Waiting";
import { Venue } from "../stage/venue";
import type { Lookup, PastTable } from "./usePastTable";

interface Props<T extends GameTypes> {
  lookup: Lookup<T>;
  children(table: PastTable<T>): ReactNode;
}

/** A page about a past match, or why there is none to show. */
export function PastTableRoute<T extends GameTypes>({ lookup, children }: Props<T>): ReactNode {
  const t = useTranslations();
  if ("table" in lookup)
    return (
      <Venue screen={false} audible={false} portraits={lookup.table.portraits}>
        {children(lookup.table)}
      </Venue>
    );
  if ("waiting" in lookup)
    return (
      <Page>
        <Waiting query={lookup.waiting} />
      </Page>
    );
  if (lookup.problem === "missing")
    return <DeadEnd icon="door" title={t("history.match.missing")} text={t("history.match.missingText")} />;
  return (
    <DeadEnd icon="history" title={t("replay.otherRules")} text={t("replay.otherRulesText")}>
      <LinkButton look="main" href={lookup.path}>
        {t("replay.toMatch")}
      </LinkButton>
    </DeadEnd>
  );
}
