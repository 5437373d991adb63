import type { Seat } from "@nightkeeper/engine/core";

export type NameOf = (seat: Seat) => string;
