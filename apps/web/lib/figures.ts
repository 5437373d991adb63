/** A change, with a true minus sign. */
export const signed = (number: number): string =>
  number < 0 ? `−${-number}` : number > 0 ? `+${number}` : "0";

export const francs = (amount: number): string => `${String(amount).replace("-", "−")}F`;
