/** The sheet that lies over everything else, if one is open. */
export const topSheet = (): Element | null => [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;

/** A sheet closes by leaving the page, which raises no event. */
export function onTopSheetChange(listener: () => void): () => void {
  let top = topSheet();
  const observer = new MutationObserver(() => {
    if (top === topSheet()) return;
    top = topSheet();
    listener();
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  return () => observer.disconnect();
}
