import { expect } from "@playwright/test";
import type { Driver } from "./driver";

const OFTEN = { intervals: [50] };

/** In the page: the middle of the last such control, once a tap there would reach it. */
function placeOf(selector: string, pattern: string): [number, number] | null {
  const target = [...document.querySelectorAll(selector)].findLast(
    (element) =>
      element.matches(":not(:disabled, [aria-disabled=true])") &&
      element.getClientRects().length > 0 &&
      new RegExp(pattern).test(element.ariaLabel ?? element.textContent),
  );
  const moving = document
    .getAnimations()
    .some(
      (animation) =>
        animation.playState === "running" && Number(animation.effect?.getComputedTiming().endTime) < 1000,
    );
  if (!target || moving) return null;
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  if (target.contains(document.elementFromPoint(x, y))) return [x, y];
  target.scrollIntoView({ block: "center" });
  return null;
}

/** Someone whose phone has another browser. Each step waits until it can be taken, as Playwright's do. */
export class Phone {
  constructor(
    readonly name: string,
    readonly driver: Driver,
    private readonly site: string,
  ) {}

  /** Runs a function in the page. It travels as text, so it can use only its arguments. */
  run<Args extends unknown[], Result>(action: (...args: Args) => Result, ...args: Args): Promise<Result> {
    return this.driver.evaluate(`(${action})(...${JSON.stringify(args)})`);
  }

  async open(path: string): Promise<void> {
    await this.driver.goto(this.site + path);
    await this.shows("html[data-ready]");
  }

  textsOf(selector: string): Promise<string[]> {
    return this.run(
      (selector) => [...document.querySelectorAll(selector)].map((one) => one.ariaLabel ?? one.textContent),
      selector,
    );
  }

  shows(selector: string, text = ""): Promise<void> {
    return expect
      .poll(() => this.textsOf(selector), { ...OFTEN, message: `${this.name}: ${selector}` })
      .toContainEqual(expect.stringContaining(text));
  }

  async tap(
    selector: string,
    name: string | RegExp = /(?:)/,
    whileHeld?: () => Promise<void>,
  ): Promise<void> {
    const pattern = typeof name === "string" ? `^${name.replace(/[^\w ]/g, "\\$&")}$` : name.source;
    let place: [number, number] = [0, 0];
    await expect(async () => {
      const found = await this.run(placeOf, selector, pattern);
      if (!found) throw new Error(`${this.name} cannot tap ${selector} ${name}`);
      place = found;
    }).toPass({ ...OFTEN, timeout: 20_000 });
    await this.driver.pressAt(...place);
    await whileHeld?.();
    await this.driver.release();
  }

  press(name: string | RegExp): Promise<void> {
    return this.tap("button", name);
  }

  async enter(label: string, text: string): Promise<void> {
    await this.tap("input", label);
    await this.driver.enter(text);
  }
}
