"use client";

import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "./Button";

interface Props extends Omit<ComponentProps<"input">, "onChange" | "onSubmit" | "value"> {
  label: string;
  action: string;
  value: string;
  onChange(text: string): void;
  onSubmit(): void;
}

/**
 * One line and its button. It acts on the form's submit and never on a key: while Hangul is being
 * composed, Enter sends two key events, but submits once, after the last syllable is complete.
 */
export function LineForm({
  label,
  action,
  value,
  onChange,
  onSubmit,
  className = "",
  ...rest
}: Props): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <form
      className="flex gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        // A phone's keyboard would otherwise carry its unfinished syllable into the emptied box.
        field.current?.blur();
        field.current?.focus();
        onSubmit();
      }}
    >
      <input
        ref={field}
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        value={value}
        onChange={({ target }) => onChange(target.value)}
        className={`field ${className}`}
        {...rest}
      />
      <Button type="submit" className="shrink-0">
        {action}
      </Button>
    </form>
  );
}
