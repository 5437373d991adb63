import { nameKey } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";

const WORTH_SEARCHING = 12;

/** Narrows a long list by name. A short one gets no box. */
export function useSearch<Item extends { name: string }>(items: Item[]): [found: Item[], box: ReactNode] {
  const t = useTranslations("history");
  const [typed, setTyped] = useState("");
  if (items.length <= WORTH_SEARCHING) return [items, null];
  const box = (
    <input
      type="search"
      className="field"
      aria-label={t("search")}
      placeholder={t("search")}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
  return [items.filter(({ name }) => nameKey(name).includes(nameKey(typed))), box];
}
