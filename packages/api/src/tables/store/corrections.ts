import type { Db } from "../../plumbing/sql";
import type { TableSummary, TableWithSeats } from "./rows";

export interface SeatName {
  seat: number;
  name: string | null;
}

/** What tables need of the history, which is built on them: its owner can correct a companion's match there. */
export interface Corrections {
  namesOf(table: TableWithSeats): Promise<string[]>;
  /** Each table with the names and standings that stand. */
  summarize<Row extends Omit<TableWithSeats, "snapshot">>(tables: Row[]): Promise<[Row, TableSummary][]>;
  /** Runs `commit`, and if that wins, takes the edited names to the table's match in the same transaction. */
  rename(table: TableWithSeats, edited: SeatName[], commit: (db: Db) => Promise<boolean>): Promise<boolean>;
}
