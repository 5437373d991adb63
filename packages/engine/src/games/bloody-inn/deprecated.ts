import type { GuestRoom, InnBoard } from "./digital/state";
import { copyBoard } from "./digital/view";
import { scoreGame } from "./scoring";

/** @deprecated Use `InnBoard`. */
export type Table = InnBoard;

/** @deprecated Use `GuestRoom`. */
export type Room = GuestRoom;

/** @deprecated Use `copyBoard`. */
export const copyTable = copyBoard;

/** @deprecated Use `scoreGame`. */
export const settle = scoreGame;
