/** What Chromium has only from 110. Engine code and screens both use them. */
export const ARRAY_METHODS = {
  toReversed<T>(this: T[]): T[] {
    return [...this].reverse();
  },
  toSorted<T>(this: T[], compare?: (a: T, b: T) => number): T[] {
    return [...this].sort(compare);
  },
  toSpliced<T>(this: T[], ...change: [start: number, count: number, ...items: T[]]): T[] {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with<T>(this: T[], index: number, value: T): T[] {
    const at = index < 0 ? this.length + index : index;
    if (at < 0 || at >= this.length) throw new RangeError(`Invalid index: ${index}`);
    const copy = [...this];
    copy[at] = value;
    return copy;
  },
};

export function addPolyfills(): void {
  for (const [name, value] of Object.entries(ARRAY_METHODS))
    if (!(name in Array.prototype))
      Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}
