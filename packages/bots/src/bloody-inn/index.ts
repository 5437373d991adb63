export type { Advice } from "./advice";
export { bloodyInnBot as bot } from "./bot";
export { simulation } from "./simulation";
