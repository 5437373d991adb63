export { bloodyInnBot } from "../bot";
export { type Choice, choicesOf } from "./decisions";
export { botsMove, compare, EFFORT, LEAST_MISTAKE, review, type Weighed } from "./review";

/** With the page's own work, it keeps a review under 30 seconds on any device. */
export const REVIEW_LIMIT_MS = 25_000;
