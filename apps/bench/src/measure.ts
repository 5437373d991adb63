import { readdirSync, readFileSync } from "node:fs";

export const round = (value: number, digits = 1): number => Number(value.toFixed(digits));

export function percentile(values: number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ??
    Number.NaN
  );
}

export const say = (text: string): void => void process.stderr.write(`${text}\n`);

export const seedOf = (number: number): string => `b${number.toString(16).padStart(31, "0")}`;

function statOf(pid: number | string): number[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ").map(Number) ?? [];
  } catch {
    return [];
  }
}

/** The CPU time of a process, its threads and its children, living or ended. Linux only. */
export function cpuMs(pid: number): number {
  const children = readdirSync("/proc").filter((name) => /^\d+$/.test(name) && statOf(name)[1] === pid);
  const ticks = [pid, ...children].flatMap((each) => statOf(each).slice(11, 15));
  return ticks.reduce((total, each) => total + each * 10, 0);
}

/** The most memory that a process has held. */
export function peakRssMb(pid: number): number {
  return Math.round(Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024);
}

/** A process's memory now: all of its pages (`rss`), and with those that it shares divided among their users (`pss`). */
function memoryMb(pid: string): { rss: number; pss: number } {
  try {
    const totals = readFileSync(`/proc/${pid}/smaps_rollup`, "utf8");
    const mb = (line: RegExp): number => Math.round(Number(line.exec(totals)?.[1] ?? 0) / 1024);
    return { rss: mb(/^Rss:\s+(\d+)/m), pss: mb(/^Pss:\s+(\d+)/m) };
  } catch {
    // It has ended.
    return { rss: 0, pss: 0 };
  }
}

/** The memory that a session's processes hold together, and that of its largest. Not a process group, which Turborepo leaves. */
export function sessionMb(session: number): { all: number; largest: number } {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name) && statOf(name)[3] === session);
  const sizes = pids.map(memoryMb);
  return {
    all: sizes.reduce((total, { pss }) => total + pss, 0),
    largest: Math.max(0, ...sizes.map(({ rss }) => rss)),
  };
}
