/** A place at the table, counted from 0. The log speaks of seats; names live outside it. */
export type Seat = number;
