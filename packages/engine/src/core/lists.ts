/** The item at an index that the rules guarantee to exist. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} among ${items.length}`);
  return item;
}

/** The whole numbers `start`, `start + 1`, … with `count` of them. */
export function range(count: number, start = 0): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < count; i++) numbers.push(start + i);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

export function countOf<T>(items: readonly T[], item: T): number {
  return items.filter((other) => other === item).length;
}

/** Takes one such item out, in place. */
export function remove<T>(items: T[], item: T): void {
  const index = items.indexOf(item);
  if (index < 0) return;
  // `splice` would allocate a list of what it removed, millions of times in a search.
  for (let at = index + 1; at < items.length; at++) items[at - 1] = items[at] as T;
  items.pop();
}

/** What is left of `items` after taking out one for each of `taken`, or null if they are not all there. */
export function without<T>(items: readonly T[], taken: readonly T[]): T[] | null {
  const left = [...items];
  for (const item of taken) remove(left, item);
  return left.length === items.length - taken.length ? left : null;
}

export const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);

/** Copies plain JSON, several times faster than `structuredClone` on states of this size. */
export function clone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = clone(copy[key]);
  return copy;
}
