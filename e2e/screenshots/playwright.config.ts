import base from "../../playwright.config";

export default { ...base, workers: 2, testDir: ".", testMatch: "*.shots.ts" };
