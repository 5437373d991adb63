import { Preference } from "@/storage/preference";

/** Whether this browser's user has asked for notices, and the table at which they last put the offer away. */
export const noticeSettings = new Preference("notices", { on: false, declinedAt: "" });
