import type { InnEvent, InnMove, InnView } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import type { Playing } from "../../live/useLiveTable";
export type Table = Playing<InnView, InnMove, InnEvent>;

/** The seat that this device must decide for now, if any. */
export function actingSeat({ game }: Table): Seat | null {
  const actor = game.prompts.find(({ optional }) => !optional)?.actor;
  return typeof actor === "number" ? actor : null;
}
