/** Making a format costs a hundred times what using it does, and a file's matches share a few zones. */
const formats = new Map<string, Intl.DateTimeFormat>();

function newFormat(timeZone: string): Intl.DateTimeFormat {
  const fields = { dateStyle: "short", timeStyle: "medium" } as const;
  try {
    return new Intl.DateTimeFormat("sv-SE", { ...fields, timeZone });
  } catch {
    return new Intl.DateTimeFormat("sv-SE", { ...fields, timeZone: "UTC" });
  }
}

/** An instant as `2026-03-01 21:30:00`, on the clocks of a zone. One that is not known here counts as UTC. */
export function localTime(at: number, zone: string): string {
  if (formats.size > 500) formats.clear();
  const format = formats.get(zone) ?? newFormat(zone);
  formats.set(zone, format);
  return format.format(at);
}

const asUtc = (shown: string): number => Date.parse(`${shown.replace(" ", "T")}Z`);

/** The instant at which a zone's clocks showed this, or NaN for text that is no time. */
export function instantOf(shown: string, zone: string): number {
  const wanted = asUtc(shown);
  if (Number.isNaN(wanted)) return wanted;
  const closer = (at: number): number => at + wanted - asUtc(localTime(at, zone));
  // The first step can land on the far side of a change to or from summer time.
  return closer(closer(wanted));
}

/** A game night ends at six in the morning, where the table stood. */
export const nightOf = (at: number, zone: string): string => localTime(at - 6 * 3_600_000, zone).slice(0, 10);
