/** Long enough for what was awaited to be painted. */
const PAINT_MS = 100;

/** A cached script costs no bytes, and says that the fonts are cached too. */
function isFirstVisit(): boolean {
  const loaded = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
  return (
    loaded.every(({ name }) => !name.endsWith(".woff2")) &&
    loaded.every(({ initiatorType, transferSize }) => initiatorType !== "script" || transferSize > 0)
  );
}

/**
 * On a first visit, keeps to the device's own fonts until the returned function is called. Someone who opens
 * a link to a table then sees it before our fonts take the network, and sees them all change at once.
 */
export function holdFonts(): (() => void) | undefined {
  const root = document.documentElement;
  if (!isFirstVisit() || "deviceFonts" in root.dataset) return;
  const style = getComputedStyle(root);
  const fonts = ["--font-sans", "--font-title"].map((name) => `1em ${style.getPropertyValue(name)}`);
  root.dataset.deviceFonts = "";
  const release = async (): Promise<void> => {
    await Promise.allSettled(fonts.map((font) => document.fonts.load(font, `${document.title} 1`)));
    delete root.dataset.deviceFonts;
  };
  return () => requestAnimationFrame(() => setTimeout(release, PAINT_MS));
}
