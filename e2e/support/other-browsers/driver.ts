import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PHONE = { width: 360, height: 740 };

/** One page of a browser that Playwright cannot drive. Taps and keys are real ones, from outside the page. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate<Result>(expression: string): Promise<Result>;
  pressAt(x: number, y: number): Promise<unknown>;
  release(): Promise<unknown>;
  /** Types the text, and then Enter. */
  enter(text: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
}

export interface Launch {
  /** The port of the proxy on 127.0.0.1 that every request must go through. */
  proxy: number;
  /** An empty folder, for all that the browser stores. */
  home: string;
  /** Takes something to undo when the test ends, even if the launch fails half way. The last is undone first. */
  atEnd(undo: () => unknown): void;
}

export const findProgram = (name: string): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
