/**
 * A CSS condition that holds from the versions in `browserslist` on, and in none before. The app needs only `dvh`,
 * which came with Chromium 108. The others date a browser: `margin-trim` Safari 16.4, and `content-visibility` Firefox 125.
 */
export const NEW_ENOUGH = "(height: 1dvh) and ((margin-trim: block) or (content-visibility: auto))";

/** Half of the app might run, fail, and put an error where the advice was. */
export function stopIfTooOld(): void {
  if (!CSS.supports(NEW_ENOUGH)) throw new Error("This browser is too old for Nightkeeper.");
}
