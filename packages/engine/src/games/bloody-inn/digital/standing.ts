import type { InnEvent } from "./state";

/** The events without those that were taken back. Word of the taking back stays. */
export function eventsThatStood(events: readonly InnEvent[]): InnEvent[] {
  const stood: InnEvent[] = [];
  for (const event of events) {
    const undone =
      event.type === "takenBack"
        ? stood.findLastIndex((each) => each.type === "acted" && each.seat === event.seat && !each.forced)
        : -1;
    if (undone >= 0) stood.length = undone;
    stood.push(event);
  }
  return stood;
}
