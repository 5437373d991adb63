import { useSyncExternalStore } from "react";

/** Settings that stay on this device. Where storage is barred they last as long as the page. */
export class Preference<Value extends object> {
  #value: Value | undefined;
  /** The stored text that `#value` goes with. Another tab may have changed it since. */
  #text: string | null = null;
  readonly #listeners = new Set<() => void>();

  constructor(
    private readonly key: string,
    readonly usual: Value,
  ) {}

  readonly get = (): Value => {
    try {
      const text = localStorage.getItem(`nightkeeper.${this.key}`);
      if (text !== this.#text) {
        this.#text = text;
        this.#value = { ...this.usual, ...JSON.parse(text ?? "{}") };
      }
    } catch {}
    return this.#value ?? this.usual;
  };

  readonly set = (change: Partial<Value>): void => {
    this.#value = { ...this.get(), ...change };
    try {
      const text = JSON.stringify(this.#value);
      localStorage.setItem(`nightkeeper.${this.key}`, text);
      this.#text = text;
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

  /** Hears other tabs too. Or one that was left open would write what it last showed over their changes. */
  readonly subscribeInPage = (listener: () => void): (() => void) => {
    const stop = this.subscribe(listener);
    addEventListener("storage", listener);
    return () => {
      stop();
      removeEventListener("storage", listener);
    };
  };
}

export function usePreference<Value extends object>(preference: Preference<Value>): Value {
  return useSyncExternalStore(preference.subscribeInPage, preference.get, () => preference.usual);
}
