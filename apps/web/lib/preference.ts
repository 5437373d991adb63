import { useSyncExternalStore } from "react";

/** Settings that stay on this device. Where storage is barred they last as long as the page. */
export class Preference<Value extends object> {
  #value: Value | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(
    private readonly key: string,
    readonly usual: Value,
  ) {}

  readonly get = (): Value => {
    try {
      this.#value ??= {
        ...this.usual,
        ...JSON.parse(localStorage.getItem(`nightkeeper.${this.key}`) ?? "{}"),
      };
    } catch {
      this.#value = this.usual;
    }
    return this.#value ?? this.usual;
  };

  readonly set = (change: Partial<Value>): void => {
    this.#value = { ...this.get(), ...change };
    try {
      localStorage.setItem(`nightkeeper.${this.key}`, JSON.stringify(this.#value));
    } catch {}
    for (const listener of this.#listeners) listener();
  };

  readonly forget = (): void => {
    this.#value = this.usual;
    try {
      localStorage.removeItem(`nightkeeper.${this.key}`);
    } catch {}
    for (const listener of this.#listeners) listener();
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}

export function usePreference<Value extends object>(preference: Preference<Value>): Value {
  return useSyncExternalStore(preference.subscribe, preference.get, () => preference.usual);
}
