import { HAS_LENGTHS, type InnOptions, LENGTHS, RULE_SETS } from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice, PICKABLE } from "@/ui/Choice";
import { Toggle } from "@/ui/Toggle";

interface Props {
  options: InnOptions;
  onChange(change: Partial<InnOptions>): void;
}

const DIFFERENCES = ["start", "rent", "peasants", "end"] as const;

export function RuleSetForm({ options, onChange }: Props): ReactNode {
  const t = useTranslations("bloodyInn.ruleSets");
  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-2 font-title text-2xl">{t("question")}</legend>
        <div className="grid grid-cols-2 gap-2">
          {RULE_SETS.map((ruleSet) => (
            <button
              key={ruleSet}
              type="button"
              aria-pressed={options.ruleSet === ruleSet}
              onClick={() => onChange({ ruleSet })}
              className={`${PICKABLE} flex-col items-stretch! justify-start! p-3! text-left!`}
            >
              <span className="text-lg font-bold">{t(`${ruleSet}.name`)}</span>
              {DIFFERENCES.map((point) => (
                <span key={point} className="border-t border-current/20 pt-1.5 text-sm font-normal">
                  {t(`${ruleSet}.${point}`)}
                </span>
              ))}
            </button>
          ))}
        </div>
      </fieldset>
      {HAS_LENGTHS[options.ruleSet] && (
        <Choice
          legend={t("length")}
          hideLegend
          options={LENGTHS.map((value) => ({ value, label: t(value) }))}
          value={options.length}
          onChange={(length) => onChange({ length })}
        />
      )}
      {(["unlimitedWealth", "lodgeInRoomOrder"] as const).map((option) => (
        <Toggle
          key={option}
          label={t(option)}
          hint={t(`${option}Hint`)}
          checked={options[option]}
          onChange={(checked) => onChange({ [option]: checked })}
        />
      ))}
    </>
  );
}
