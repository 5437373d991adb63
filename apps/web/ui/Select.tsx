import { type ReactNode, useId } from "react";

interface Props {
  label: string;
  hideLabel?: boolean;
  options: { value: string; label: string }[];
  value: string;
  onChange(value: string): void;
}

/** One of many. */
export function Select({ label, hideLabel, options, value, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <label htmlFor={id} className={hideLabel ? "sr-only" : "text-muted"}>
        {label}
      </label>
      <select
        id={id}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        className="field truncate font-semibold"
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
