export const ANNOUNCER_ID = "announcer";

/** Tells a screen reader. The region is the layout's, since one that comes with a new screen is not read out. */
export function announce(text: string): void {
  document.getElementById(ANNOUNCER_ID)?.replaceChildren(text);
}
