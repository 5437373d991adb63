export const seedOf = (number: number): string => number.toString(16).padStart(32, "0");
