import type { Page } from "@playwright/test";

export const TELEVISIONS = [
  { width: 1280, height: 720 },
  { width: 3840, height: 2160 },
  { width: 1920, height: 1080 },
];

/** Ends what is moving, so that things are measured and photographed where they come to rest. */
export const settle = (page: Page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  });

/** What someone on a sofa could not read: text under 28 px at 1080p, and whatever scrolls, is cut off or lies on other text. */
export function faultsFromTheSofa(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults = [];
    const unit = innerHeight / 1080;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");
    const shown = (element) =>
      element.checkVisibility({ visibilityProperty: true }) && !element.closest(".sr-only, [data-flying]");
    const fits = (inner, outer, slack = 2 * unit) =>
      inner.left >= outer.left - slack &&
      inner.right <= outer.right + slack &&
      inner.top >= outer.top - slack &&
      inner.bottom <= outer.bottom + slack;

    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 * unit &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 * unit;

    const texts = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement: element, data } = walker.currentNode;
      if (!data.trim() || !shown(element)) continue;
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      if (size < 28 * unit) faults.push(`“${data}” is ${Math.round(size / unit)} px`);
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      for (const { x, y, width, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const box = new DOMRect(x, y + (height - size * 0.8) / 2, width, size * 0.8);
        if (width > 0) texts.push({ data, element, box });
      }
    }
    for (const [index, { data, element, box }] of texts.entries()) {
      if (!fits(box, screen)) faults.push(`“${data}” is off the screen`);
      for (let around = element; around !== document.body; around = around.parentElement)
        if (
          (around.matches("[data-box]") || getComputedStyle(around).overflow !== "visible") &&
          !fits(box, around.getBoundingClientRect())
        )
          faults.push(`“${data}” spills out of its box`);
      for (const other of texts.slice(index + 1)) {
        const floats = [element, other.element].some((each) =>
          each.closest("[data-floats], [data-send-state]"),
        );
        if (!floats && overlap(box, other.box)) faults.push(`“${data}” lies on “${other.data}”`);
      }
    }
    const boxes = [...document.querySelectorAll("[data-box]")].filter(shown);
    for (const [index, box] of boxes.entries())
      for (const other of boxes.slice(index + 1))
        if (!box.contains(other) && overlap(box.getBoundingClientRect(), other.getBoundingClientRect()))
          faults.push(`“${box.textContent.slice(0, 30)}” is covered by “${other.textContent.slice(0, 30)}”`);
    for (const element of [...document.querySelectorAll("main svg, main [role=img]"), ...boxes].filter(shown))
      if (!fits(element.getBoundingClientRect(), screen))
        faults.push(`${element.outerHTML.slice(0, 90)} is off the screen`);
    return [...new Set(faults)];
  });
}
