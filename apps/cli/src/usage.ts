/** A mistake in what was typed. Its message is all that is printed. */
export class UsageError extends Error {}

export function wholeNumber(flag: string, text: string | undefined, min: number, max: number): number {
  const number = /^\d+$/.test(text?.replace(/[,_]/g, "").trim() ?? "")
    ? Number(text?.replace(/[,_]/g, ""))
    : Number.NaN;
  if (number >= min && number <= max) return number;
  throw new UsageError(
    `${flag} must be a whole number from ${min} to ${max}${text === undefined ? "" : `, not ${JSON.stringify(text)}`}.`,
  );
}

export function oneOf<Choice extends string>(
  what: string,
  text: string | undefined,
  choices: readonly Choice[],
): Choice {
  const chosen = choices.find((choice) => choice.toLowerCase() === text?.trim().toLowerCase());
  if (chosen) return chosen;
  throw new UsageError(
    `${what} must be one of ${choices.join(", ")}${text === undefined ? "" : `, not ${JSON.stringify(text)}`}.`,
  );
}
