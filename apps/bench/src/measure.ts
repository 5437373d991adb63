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

/** The memory that a group of processes holds now, and that of its largest. Pages that they share count for each. */
export function groupRssMb(group: number): { all: number; largest: number } {
  const stats = readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? [statOf(name)] : []));
  const sizes = stats.filter((stat) => stat[2] === group).map((stat) => Math.round((stat[21] ?? 0) / 256));
  return { all: sizes.reduce((total, each) => total + each, 0), largest: Math.max(0, ...sizes) };
}
