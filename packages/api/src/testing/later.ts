import { vi } from "vitest";

/** Does something with the system's date so far ahead. Timers run as usual. */
export async function later<Outcome>(ms: number, work: () => Promise<Outcome>): Promise<Outcome> {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms });
  try {
    return await work();
  } finally {
    vi.useRealTimers();
  }
}
