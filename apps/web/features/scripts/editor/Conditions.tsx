import {
  COMPARISONS,
  type Condition,
  type GameScript,
  SCRIPT_LIMITS as MOST,
} from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { IconButton } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Select } from "@/ui/Select";
import { Stepper } from "@/ui/Stepper";
import { useWording } from "../useScripts";
import { AddButton, RoleChips } from "./fields";

/** One of each kind that this script can have, to start from. */
function kindsFor({ roles: [role], options: [option], players }: GameScript, roles: string[]): Condition[] {
  return [
    ...(["all", "any", "none"] as const).map((kind) => ({ if: kind, roles })),
    ...(role ? [{ if: "count", role: roles[0] ?? role.id, is: "atLeast", number: 2 } as const] : []),
    { if: "players", is: "atLeast", number: players.min },
    { if: "firstNight" },
    { if: "laterNights" },
    ...(option ? [{ if: "option", option: option.id, on: true } as const] : []),
  ];
}

interface Props {
  script: GameScript;
  when: Condition[];
  onChange(when: Condition[]): void;
}

export function Conditions({ script, when, onChange }: Props): ReactNode {
  const t = useTranslations("editor.when");
  const { nameOf } = useWording(script);
  const choices = (list: GameScript["sides"]) =>
    list.map((each) => ({ value: each.id, label: nameOf(each) }));

  const row = (condition: Condition, index: number): ReactNode => {
    const set = (next: Condition): void => onChange(when.with(index, next));
    const kinds = kindsFor(script, "roles" in condition ? condition.roles : []);
    const label = t("numbered", { number: index + 1 });
    return (
      <fieldset
        key={index}
        aria-label={label}
        className="flex min-w-0 flex-col gap-2 rounded-2xl border border-line p-2"
      >
        <div className="grid grid-cols-[1fr_auto] gap-1">
          <Select
            label={t("kind")}
            hideLabel
            options={kinds.map((each) => ({ value: each.if, label: t(`kinds.${each.if}`) }))}
            value={condition.if}
            onChange={(kind) => set(kinds.find((each) => each.if === kind) ?? condition)}
          />
          <IconButton icon="remove" label={t("remove")} onClick={() => onChange(when.toSpliced(index, 1))} />
        </div>
        {"roles" in condition && (
          <RoleChips
            script={script}
            legend={t("roles")}
            chosen={condition.roles}
            onChange={(roles) => set({ ...condition, roles })}
          />
        )}
        {"role" in condition && (
          <Select
            label={t("role")}
            hideLabel
            options={choices(script.roles)}
            value={condition.role}
            onChange={(role) => set({ ...condition, role })}
          />
        )}
        {"number" in condition && (
          <>
            <Choice
              legend={t("comparison")}
              hideLegend
              options={COMPARISONS.map((value) => ({ value, label: t(`comparisons.${value}`) }))}
              value={condition.is}
              onChange={(is) => set({ ...condition, is })}
            />
            <Stepper
              label={t("number")}
              value={condition.number}
              min={0}
              max={MOST.players}
              onChange={(number) => set({ ...condition, number })}
            />
          </>
        )}
        {"option" in condition && (
          <>
            <Select
              label={t("option")}
              hideLabel
              options={choices(script.options)}
              value={condition.option}
              onChange={(option) => set({ ...condition, option })}
            />
            <Choice
              legend={t("option")}
              hideLegend
              options={[true, false].map((value) => ({ value, label: t(value ? "on" : "off") }))}
              value={condition.on}
              onChange={(on) => set({ ...condition, on })}
            />
          </>
        )}
      </fieldset>
    );
  };

  return (
    <div className="flex flex-col gap-2">
      <p className="text-muted">{t(when.length > 0 ? "onlyIf" : "always")}</p>
      {when.map(row)}
      <AddButton
        count={when.length}
        max={MOST.conditions}
        onAdd={() => onChange([...when, { if: "all", roles: [] }])}
      >
        {t("add")}
      </AddButton>
    </div>
  );
}
