import { withTrueMinus } from "@/i18n/numbers";

export const francs = (amount: number): string => `${withTrueMinus(amount)}F`;
