export { lastNightBot as bot } from "./bot";
export { simulation } from "./simulation";
