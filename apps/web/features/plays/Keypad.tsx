import { isUnreadable, PLAY_LIMITS, readScore } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { withTrueMinus } from "@/i18n/numbers";
import { Icon } from "@/ui/Icon";

interface FieldProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  value: string;
  /** The keypad writes here, and the sum shows as it was typed. Otherwise its result shows. */
  active: boolean;
  onChange(text: string): void;
}

/** A phone's own number keys have no plus or minus, so they are kept away and `Keypad` stands in. */
export function ScoreField({
  label,
  value,
  active,
  onChange,
  className = "",
  ...rest
}: FieldProps): ReactNode {
  const score = readScore(value);
  return (
    <input
      data-score-field
      inputMode="none"
      autoComplete="off"
      maxLength={PLAY_LIMITS.cell}
      aria-label={label}
      aria-invalid={!active && isUnreadable(value)}
      value={active || score === null ? value : withTrueMinus(score)}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => event.key === "Enter" && focusAfter(event.currentTarget)}
      className={`field scroll-mb-24 px-1.5! text-center font-bold tabular-nums aria-invalid:border-ember! aria-invalid:text-ember ${active ? "border-candle!" : ""} ${className}`}
      {...rest}
      data-active={active || undefined}
    />
  );
}

/** Returns whether there was another. */
function focusAfter(field: HTMLElement | null): boolean {
  const fields = [...document.querySelectorAll<HTMLElement>("[data-score-field]")];
  const next = fields[field ? fields.indexOf(field) + 1 : 0];
  next?.focus();
  return next !== undefined;
}

const KEYS = [
  "1",
  "2",
  "3",
  "+",
  "−",
  "back",
  "4",
  "5",
  "6",
  "×",
  ".",
  "done",
  "7",
  "8",
  "9",
  "0",
  "next",
] as const;
const ICONS = { back: "backspace", done: "check" } as const;

interface Props {
  /** Whose score it is. */
  label: string;
  value: string;
  onChange(text: string): void;
  onDone(): void;
}

export function Keypad({ label, value, onChange, onDone }: Props): ReactNode {
  const t = useTranslations("plays.keypad");
  const score = readScore(value);
  const press = (key: (typeof KEYS)[number]): void => {
    const field = document.querySelector<HTMLElement>("[data-score-field][data-active]");
    if (key === "back") onChange(value.slice(0, -1));
    else if (key !== "next" && key !== "done") onChange((value + key).slice(0, PLAY_LIMITS.cell));
    else if (key === "done" || !focusAfter(field)) {
      field?.blur();
      onDone();
    }
  };
  return (
    <fieldset
      aria-label={t("title")}
      className="panel mx-auto grid w-full max-w-lg min-w-0 grid-cols-6 gap-1 p-1.5"
    >
      <p className="col-span-6 flex gap-2 px-1.5 text-sm whitespace-nowrap">
        <span className="max-w-1/2 shrink-0 truncate text-muted">{label}</span>
        <span className="flex min-w-0 grow justify-end overflow-hidden font-bold tabular-nums">
          {value}
          {score !== null && withTrueMinus(score) !== value.replace("-", "−") && ` = ${withTrueMinus(score)}`}
        </span>
      </p>
      {KEYS.map((key) => (
        <button
          key={key}
          type="button"
          aria-label={key === "back" || key === "done" ? t(key) : undefined}
          // The field keeps the focus, so that a keyboard goes on working beside the keys.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => press(key)}
          className={`grid h-11 place-items-center rounded-lg font-bold select-none active:brightness-150 ${key === "next" ? "col-span-2 bg-candle text-ink" : /\d/.test(key) ? "bg-raised text-xl" : "bg-ground text-xl text-candle"}`}
        >
          {key === "back" || key === "done" ? <Icon name={ICONS[key]} /> : key === "next" ? t("next") : key}
        </button>
      ))}
    </fieldset>
  );
}
