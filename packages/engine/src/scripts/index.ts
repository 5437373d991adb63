export * from "./checks";
export * from "./deck";
export * from "./editing";
export * from "./format";
export * from "./quests";
export * from "./telling";
export * from "./wording";
