// Games of which we know no rules: only how they are won, and the results.
export * from "./night";
export * from "./pad";
export * from "./play";
export * from "./score-text";
