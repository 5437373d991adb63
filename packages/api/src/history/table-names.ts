import { checkNames, type Refusal, type Seat } from "@nightkeeper/engine/core";
import type { Db } from "../plumbing/sql";
import type { SeatName } from "../tables/store/corrections";
import type { TableWithSeats } from "../tables/store/rows";
import { isFiledFrom } from "./own-match";
import { recordOf, type StoredMatch, WITH_PLACINGS } from "./record";
import { putOwnedMatch } from "./writing";

// A companion table and its match have one set of names, which either can edit.

const nameAt = (named: readonly SeatName[], seat: Seat): string | undefined =>
  named.find((each) => each.seat === seat)?.name ?? undefined;

const namesWith = ({ seats }: TableWithSeats, edited: readonly SeatName[]): string[] =>
  seats.map(({ seat, name }) => nameAt(edited, seat) ?? name);

export async function correctedMatchOf(
  db: Db,
  table: Pick<TableWithSeats, "id" | "ownerId">,
): Promise<StoredMatch | null> {
  const match = await db.match.findFirst({
    where: { id: table.id, corrected: true },
    include: WITH_PLACINGS,
  });
  return match && isFiledFrom(match, table) ? match : null;
}

/** A correction from version 0.1.0 is in the match alone, so the match is asked first. */
export async function namesOf(db: Db, table: TableWithSeats): Promise<string[]> {
  const names = namesWith(table, (await correctedMatchOf(db, table))?.placings ?? []);
  return checkNames(names) ? namesWith(table, []) : names;
}

/** A table can have seats that its match does not rank, and their names are taken too. */
export async function renameAtTable(
  db: Db,
  table: TableWithSeats,
  edited: SeatName[],
): Promise<Refusal | null> {
  const changed = edited.flatMap(({ seat, name }) =>
    name === null || name === nameAt(table.seats, seat) ? [] : { seat, name },
  );
  const refusal = changed.length > 0 ? checkNames(namesWith(table, changed).filter(Boolean)) : null;
  if (refusal) return refusal;
  for (const { seat, name } of changed)
    await db.seat.updateMany({ where: { tableId: table.id, seat }, data: { name } });
  return null;
}

/** Filing leaves the names of a corrected match alone, so an edit at its table is taken there at once. */
export async function renameInMatch(
  db: Db,
  table: Pick<TableWithSeats, "id" | "ownerId">,
  edited: SeatName[],
): Promise<void> {
  const match = await correctedMatchOf(db, table);
  if (!match?.ownerId) return;
  const { id, ownerId, pool, placings } = match;
  const names = placings.map(({ seat, name }) => name && (nameAt(edited, seat) ?? name));
  if (checkNames(names.filter((name) => name !== null))) return;
  const record = recordOf(match, null);
  const players = record.players.map((player, index) => ({ ...player, name: names[index] ?? null }));
  await putOwnedMatch(db, { id, ownerId, pool }, { ...record, players }, true);
}
