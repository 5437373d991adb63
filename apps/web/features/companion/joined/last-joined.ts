import { type Draft, useDraft } from "@/storage/useDraft";

/** The table that this device last joined by its code. As a draft, it is forgotten at sign-out. */
export const useLastJoined = (): Draft<{ code: string; address: string; at: number } | null> =>
  useDraft<{ code: string; address: string; at: number } | null>("joined", null);
