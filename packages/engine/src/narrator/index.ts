export * from "./narrator";
export * from "./script";
