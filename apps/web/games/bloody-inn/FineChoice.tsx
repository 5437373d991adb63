import { fine, fineRange, type Purse } from "@nightkeeper/engine/bloody-inn";
import { range } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "@/ui/Choice";

interface Props {
  legend: string;
  purse: Purse;
  corpses: number;
  checks: number;
  onChange(checks: number): void;
}

/** Each way to split a fine between cash and checks. Renders nothing where there is only one. */
export function FineChoice({ legend, purse, corpses, checks, onChange }: Props): ReactNode {
  const t = useTranslations("bloodyInn");
  const { min, max } = fineRange(purse, corpses);
  if (min === max) return null;
  const options = range(max - min + 1, min).map((value) => ({
    value,
    label: t("fineSplit", { cash: 0 - fine(purse, corpses, value).cash, checks: value }),
  }));
  return (
    <Choice
      legend={legend}
      options={options}
      value={Math.max(min, Math.min(max, checks))}
      onChange={onChange}
      className="grid-cols-2"
    />
  );
}
