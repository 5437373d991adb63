export const jsonFile = (value: unknown): Blob =>
  new Blob([JSON.stringify(value)], { type: "application/json" });
