"use client";

import {
  FACES,
  isBuildable,
  RULE_SETS,
  type RuleSet,
  rentDependsOnRank,
  rentOf,
  STANDARD_INN,
  switchesFor,
} from "@nightkeeper/engine/bloody-inn";
import { nameKey } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Choice } from "@/ui/Choice";
import { GuestCard } from "../GuestCard";

const searchable = (text: string): string => nameKey(text).replace(/[\s’']/g, "");

/** `words` holds each card's text in both languages, since a table's box may be in either. */
export function CardList({ words }: { words: Record<string, string> }): ReactNode {
  const t = useTranslations("bloodyInn");
  const [query, setQuery] = useState("");
  const [ruleSet, setRuleSet] = useState<RuleSet>("published");
  const rules = switchesFor({ ...STANDARD_INN, ruleSet }, 2);
  const wanted = nameKey(query).split(" ").map(searchable);
  const found = FACES.filter(({ name }) =>
    wanted.every((word) => searchable(words[name] ?? "").includes(word)),
  );

  return (
    <>
      <div className="grid gap-2 sm:grid-cols-2">
        <input
          type="search"
          aria-label={t("reference.search")}
          placeholder={t("reference.search")}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          className="field"
        />
        <Choice
          legend={t("ruleSets.question")}
          hideLegend
          options={RULE_SETS.map((value) => ({ value, label: t(`ruleSets.${value}.name`) }))}
          value={ruleSet}
          onChange={setRuleSet}
        />
      </div>
      <p role="status" className="text-muted">
        {t("reference.found", { count: found.length })}
      </p>
      <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {found.map((face) => (
          <li key={face.name} className="panel flex items-start gap-3 p-3">
            <GuestCard
              name={face.name}
              palette={ruleSet}
              rent={
                rentDependsOnRank(rules) && face.type !== "peasant" ? rentOf(rules, face.rank) : undefined
              }
              className="w-22 shrink-0"
            />
            <div className="leading-snug">
              <h2 className="text-xl">{t(`cards.${face.name}`)}</h2>
              <p className="text-sm text-muted">
                {t(`types.${face.type}`)}
                {face.type !== "peasant" && ` · ${t("reference.copies", { count: face.copies })}`} ·{" "}
                {t(`aptitudes.${face.type === "peasant" && rules.peasantsBuild ? "artisan" : face.type}`)}
              </p>
              <p className="mt-1 text-sm">
                {isBuildable(rules, face) ? (
                  <>
                    <b className="text-candle">{t(`annexes.${face.name}`)}</b> {t(`effects.${face.name}`)}
                  </>
                ) : (
                  t("reference.notBuildable")
                )}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
