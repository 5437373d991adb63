import type { Page } from "@playwright/test";
import axe from "axe-core";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/**
 * Loads axe once for a document. Its Playwright adapter would compile the 1.3 MB twice for each screen.
 * It gets a real timer of its own, where the page's clock stands still.
 */
export async function violationsOn(page: Page) {
  if (!(await page.evaluate(() => "axe" in window)))
    await page.evaluate(`((setTimeout) => { ${axe.source} })(window.realSetTimeout ?? setTimeout)`);
  return page.evaluate(async (tags) => {
    const { violations } = await window.axe.run({ runOnly: tags, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  }, WCAG_22_AA);
}
