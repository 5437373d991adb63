/** An instant as a `datetime-local` field holds it, on the clocks of a time zone. */
export const wallClock = (at: number, timeZone: string): string =>
  new Date(at).toLocaleString("sv-SE", { timeZone }).replace(" ", "T").slice(0, 16);

/** The instant at which a zone's clocks showed this, or NaN for text that is no time. */
export function instantOf(shown: string, timeZone: string): number {
  const asUtc = (text: string): number => Date.parse(`${text}Z`);
  const closer = (at: number): number => at + asUtc(shown) - asUtc(wallClock(at, timeZone));
  // The first step can land on the far side of a change to or from summer time.
  return closer(closer(asUtc(shown)));
}
