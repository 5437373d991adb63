import { CARDS, type CardName, type ExitCounts, FACES } from "@nightkeeper/engine/bloody-inn";
import { sum } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Stepper } from "@/ui/Stepper";

interface Props {
  /** Everyone's. */
  annexes: CardName[];
  counts: ExitCounts;
  onChange(counts: ExitCounts): void;
}

/** Asks only about the types for which someone has built a bonus. */
export function ExitStackForm({ annexes, counts, onChange }: Props): ReactNode {
  const t = useTranslations("bloodyInn");
  const asked = annexes.map((name) => CARDS[name]).filter(({ effect }) => effect.bonus?.per === "exitStack");
  if (asked.length === 0) return null;
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-bold text-candle">{t("countExitStack")}</legend>
      {asked.map(({ name, type }) => (
        <Stepper
          key={name}
          label={`${t(`types.${type}`)} (${t(`annexes.${name}`)})`}
          value={counts[type] ?? 0}
          min={0}
          max={sum(FACES.filter((face) => face.type === type).map(({ copies }) => copies)) - 1}
          onChange={(count) => onChange({ ...counts, [type]: count })}
        />
      ))}
    </fieldset>
  );
}
