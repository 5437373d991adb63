import { screenIsSafeToReload } from "@/device/useSafeToReload";
import { topSheet } from "@/ui/top-sheet";

/** Longer than a pause between two taps, and than the staging of a result. */
const IDLE_MS = 10_000;

const SIGNS_OF_LIFE = ["pointerdown", "keydown", "wheel", "touchmove", "input", "click"];
const TEXT_BOX = "textarea, input:not([type=checkbox], [type=radio], [readonly])";

/** Watches the person at this page, to tell when a reload would cost them nothing. */
export class SafeMoment {
  #activeAt = Date.now();
  /** The page on which a control was last worked. What that chose or showed may be held nowhere else. */
  #workedAt: string | undefined;
  readonly #typedIn = new WeakSet<EventTarget>();

  constructor() {
    for (const type of SIGNS_OF_LIFE)
      addEventListener(type, (event) => this.#note(event), { capture: true, passive: true });
  }

  get isNow(): boolean {
    if (Date.now() - this.#activeAt < IDLE_MS || topSheet() || this.#hasTypedText()) return false;
    return screenIsSafeToReload() ?? this.#workedAt !== location.pathname;
  }

  #note({ type, target }: Event): void {
    this.#activeAt = Date.now();
    if (!(target instanceof Element)) return;
    if (type === "input") this.#typedIn.add(target);
    if (type === "input" || (type === "click" && target.closest("button")))
      this.#workedAt = location.pathname;
  }

  #hasTypedText(): boolean {
    return [...document.querySelectorAll<HTMLInputElement>(TEXT_BOX)].some(
      (box) => box.value !== "" && this.#typedIn.has(box),
    );
  }
}
