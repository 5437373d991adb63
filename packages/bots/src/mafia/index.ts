export { mafiaBot as bot } from "./bot";
export { simulation } from "./simulation";
