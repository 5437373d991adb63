import type { Page } from "@playwright/test";

/** Does to a page what Chrome's translation does: each text node gives way to two <font> elements, new text included. */
export function translate(page: Page) {
  return page.evaluate(() => {
    const swapAll = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (text.parentElement.closest("font, script, style, [translate=no]")) continue;
        const font = document.createElement("font");
        font.append(Object.assign(document.createElement("font"), { textContent: text.data }));
        text.parentNode.insertBefore(font, text);
        text.parentNode.removeChild(text);
      }
    };
    swapAll();
    setInterval(swapAll, 30);
  });
}
