import type { DigitalEvent, DigitalMove, DigitalView } from "@nightkeeper/engine/last-night";
import type { Playing } from "../../live/useLiveTable";

export type Table = Playing<DigitalView, DigitalMove, DigitalEvent>;

/** Whether the table waits for this viewer. */
export const isAsked = ({ game }: Table): boolean => game.prompts.some(({ optional }) => !optional);
