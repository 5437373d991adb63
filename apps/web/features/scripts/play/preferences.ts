import { Preference } from "@/storage/preference";

export const tellingSettings = new Preference("telling", { short: false, stretch: 1 });
