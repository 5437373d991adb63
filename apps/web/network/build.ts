/** The build that this code is part of. `next.config.ts` names it. */
export const BUILD = process.env.NIGHTKEEPER_BUILD ?? "";

/** Every answer of the server names its build in this header. This path answers with nothing else. */
export const BUILD_HEADER = "x-nightkeeper-build";
export const BUILD_PATH = "/api/build";

export const SUSPECT_NEW_BUILD = "nightkeeper:suspect-new-build";

/** Has the page ask which build the server runs, as after an outage that may have been an upgrade. */
export function suspectNewBuild(): void {
  dispatchEvent(new Event(SUSPECT_NEW_BUILD));
}
