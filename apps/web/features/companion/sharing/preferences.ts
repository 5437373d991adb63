import { Preference } from "@/storage/preference";

export const sharingSettings = new Preference("sharing", { screenSpeaks: true });
