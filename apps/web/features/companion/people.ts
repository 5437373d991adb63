import type { TableSummary } from "@nightkeeper/api";
import { seatLabel } from "@nightkeeper/engine/core";

/** The names at an earlier table that are worth offering again: those of the people who played there. */
export function peopleAt({ module, names, result, bots }: TableSummary & { bots?: number[] }): string[] {
  const isLive = module.endsWith("/digital");
  if (isLive && !bots) return [];
  const ranked = result?.standings.map(({ seat }) => seat) ?? [];
  const people = names.filter(
    (name, seat) =>
      name !== "" &&
      name !== seatLabel(seat) &&
      !bots?.includes(seat) &&
      (ranked.length === 0 || ranked.includes(seat)),
  );
  // Whoever plays bots alone is not asked for a name.
  return isLive && people.length < 2 ? [] : people;
}
