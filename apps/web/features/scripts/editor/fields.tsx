import {
  BLANKS,
  type GameScript,
  type Language,
  SCRIPT_LIMITS,
  type Words,
} from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useId, useRef } from "react";
import { Button } from "@/ui/Button";
import { PICKABLE } from "@/ui/Choice";
import { useWording } from "../useScripts";

export interface EditProps {
  script: GameScript;
  onChange(script: GameScript): void;
}

export const replaced = <Item extends { id: string }>(items: Item[], item: Item): Item[] =>
  items.map((each) => (each.id === item.id ? item : each));

const toggled = <Item,>(items: Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

interface WordsProps {
  script: GameScript;
  label: string;
  hint?: string;
  /** A name has one row. A `line` may hold blanks too. */
  kind?: "name" | "text" | "line";
  value: Words;
  onChange(words: Words): void;
}

/** One text, with a box for each of the script's languages. */
export function WordsField({ script, label, hint, kind = "name", value, onChange }: WordsProps): ReactNode {
  // A translation that is not on show would fall behind, so it goes with the first edit.
  const write = (language: Language, text: string): void =>
    onChange({
      ...Object.fromEntries(script.languages.map((each) => [each, value[each]])),
      [language]: text,
    });
  return (
    <div className="flex min-w-0 grow flex-col gap-1.5">
      {script.languages.map((language) => (
        <Box
          key={language}
          {...{ label, language, kind }}
          several={script.languages.length > 1}
          text={value[language] ?? ""}
          onChange={(text) => write(language, text)}
        />
      ))}
      {hint && <p className="text-sm text-muted">{hint}</p>}
    </div>
  );
}

type BoxProps = Pick<WordsProps, "label" | "kind"> & {
  language: Language;
  several: boolean;
  text: string;
  onChange(text: string): void;
};

function Box({ label, kind, language, several, text, onChange }: BoxProps): ReactNode {
  const t = useTranslations("editor");
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const max = kind === "name" ? SCRIPT_LIMITS.name : SCRIPT_LIMITS.line;
  const field = { id, lang: language, value: text, maxLength: max, className: "field" };
  const insert = (blank: string): void => {
    if (!area.current || text.length + blank.length > max) return;
    area.current.focus();
    area.current.setRangeText(blank, area.current.selectionStart, area.current.selectionEnd, "end");
    onChange(area.current.value);
  };
  return (
    <>
      <label htmlFor={id} className="text-muted">
        {several ? `${label} (${t(`languages.${language}`)})` : label}
      </label>
      {kind === "name" ? (
        <input
          {...field}
          autoComplete="off"
          onChange={({ target }) => onChange(target.value.slice(0, max))}
        />
      ) : (
        <textarea
          {...field}
          ref={area}
          rows={kind === "line" ? 3 : 2}
          onChange={({ target }) => onChange(target.value.slice(0, max))}
          className="field py-2"
        />
      )}
      {text.length >= max && <p className="text-sm text-candle">{t("full", { max })}</p>}
      {kind === "line" && (
        <div className="flex gap-1.5">
          {(["roles", "count"] as const).map((blank) => (
            <Button
              key={blank}
              look="quiet"
              icon="plus"
              onClick={() => insert(BLANKS[language][blank])}
              className="border border-dashed border-line pr-3 text-sm"
            >
              {t(`step.blanks.${blank}`)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

interface ChipsProps<Value> {
  legend: string;
  options: { value: Value; label: string }[];
  chosen: Value[];
  onChange(chosen: Value[]): void;
}

/** Any number of a few. */
export function Chips<Value extends string | number>({
  legend,
  options,
  chosen,
  onChange,
}: ChipsProps<Value>): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-muted">{legend}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map(({ value, label }) => (
          <button
            key={value}
            type="button"
            aria-pressed={chosen.includes(value)}
            onClick={() => onChange(toggled(chosen, value))}
            className={`${PICKABLE} px-3!`}
          >
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function RoleChips({
  script,
  but,
  ...chips
}: Omit<ChipsProps<string>, "options"> & { script: GameScript; but?: string }): ReactNode {
  const { nameOf } = useWording(script);
  const options = script.roles
    .filter(({ id }) => id !== but)
    .map((role) => ({ value: role.id, label: nameOf(role) }));
  return <Chips options={options} {...chips} />;
}

/** Gives way to its limit once that is reached. */
export function AddButton({
  count,
  max,
  onAdd,
  children,
}: {
  count: number;
  max: number;
  onAdd(): void;
  children: string;
}): ReactNode {
  const t = useTranslations("editor");
  if (count >= max) return <p className="text-sm text-muted">{t("most", { max })}</p>;
  return (
    <Button icon="plus" onClick={onAdd} className="border-dashed">
      {children}
    </Button>
  );
}
