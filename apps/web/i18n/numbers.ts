export const withTrueMinus = (number: number): string => String(number).replace("-", "−");

/** A change, which says which way it goes. */
export const signed = (number: number): string => (number > 0 ? `+${number}` : withTrueMinus(number));
