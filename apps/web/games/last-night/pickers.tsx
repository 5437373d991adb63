import { componentsFor, FIELDS, type Field, POINT_VALUES } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signed } from "@/i18n/numbers";
import { Choice } from "@/ui/Choice";
import { Icon } from "@/ui/Icon";
import { FIELD_ICONS } from "./Card";

interface Picker<Value> {
  legend: string;
  hideLegend?: boolean;
  value: Value | undefined;
  onChange(value: Value): void;
}

export function EvidencePicker({ players, ...picker }: Picker<number> & { players: number }): ReactNode {
  const t = useTranslations("lastNight.cards.described");
  const options = componentsFor(players).evidence.map((value) => ({
    value,
    name: t("evidence", { value: String(value) }),
    label: <span className="py-1 text-2xl">{value}</span>,
  }));
  return <Choice {...picker} options={options} />;
}

export function PointPicker(picker: Picker<number>): ReactNode {
  return (
    <Choice {...picker} hideLegend options={POINT_VALUES.map((value) => ({ value, label: signed(value) }))} />
  );
}

export function FieldPicker(picker: Picker<Field>): ReactNode {
  const t = useTranslations("lastNight.fields");
  const options = FIELDS.map((value) => ({
    value,
    label: (
      <span className="flex flex-col items-center gap-0.5 py-0.5 whitespace-nowrap">
        <Icon name={FIELD_ICONS[value]} className="text-lg" />
        {t(value)}
      </span>
    ),
  }));
  return <Choice {...picker} options={options} />;
}
