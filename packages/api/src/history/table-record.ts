import { type MatchResult, range } from "@nightkeeper/engine/core";
import { MODULES } from "@nightkeeper/engine/registry";
import { countsForRating, type Room, readRoom } from "@nightkeeper/table";
import { moduleOf, stateOf, type TableWithSeats } from "../tables/stored";
import { type Filed, type Kind, type MatchRecord, SITE_POOL, seatsOf } from "./record";
import { SUMMARIES, type Summary, seatsOnRecord } from "./summaries";
import { type Db, holdersByName } from "./writing";

function kindOf(room: Room | null, result: MatchResult | null, summaries: Summary[]): Kind {
  if (!result || (result.stoppedEarly && summaries.every(({ details }) => details?.pointCards?.length === 0)))
    return "abandoned";
  if (result.standings.length === 1) return "solo";
  const members = result.standings.flatMap(({ seat }) => room?.members[seat] ?? []);
  return members.some(({ bot, replaced }) => bot || (replaced && !room?.rated)) ? "bots" : "people";
}

function recordOfTable(table: TableWithSeats, finishedAt: Date): MatchRecord {
  const { game, rules } = MODULES[moduleOf(table)];
  // The table services write these columns, and the module says which view they give.
  const [room, result, state] = [
    table.room === null ? null : readRoom(table.room),
    table.result as MatchResult | null,
    stateOf(table),
  ];
  const view = rules.view(state, "screen");
  const onRecord = seatsOnRecord(view, result) ?? range(rules.seats(state));
  const seats = table.seats.filter(({ seat }) => onRecord.includes(seat));
  const summaries = seats.map(
    ({ seat }): Summary =>
      result
        ? SUMMARIES[moduleOf(table)](view as never, result as never, seat)
        : { first: false, facts: {}, details: null },
  );
  const kind = kindOf(room, result, summaries);
  return {
    ...{ sourceId: table.id, game, kind, timeZone: table.timeZone },
    way: room?.way ?? "companion",
    startedAt: table.module === "bloody-inn/score-sheet" ? null : table.createdAt.getTime(),
    finishedAt: finishedAt.getTime(),
    options: table.options as MatchRecord["options"],
    decidedBy: result?.decidedBy ?? "shared",
    stoppedEarly: result?.stoppedEarly ?? true,
    players: seats.map(({ seat, name }, index) => {
      const { place = 1, score = 0 } = result?.standings.find((standing) => standing.seat === seat) ?? {};
      const { lost, ...summary } = summaries[index] as Summary;
      return {
        ...summary,
        // The ratings count such a seat as last.
        facts:
          room?.rated && room.members[seat]?.replaced ? { ...summary.facts, replaced: 1 } : summary.facts,
        seat,
        name: name || null,
        bot: room?.members[seat]?.bot ?? null,
        you: false,
        place,
        score,
        won: place === 1 && !lost && kind !== "abandoned",
      };
    }),
  };
}

/** A finished table as the history keeps it: its record, and whose histories and ratings it enters. */
export async function matchOfTable(
  db: Db,
  table: TableWithSeats,
  finishedAt: Date,
): Promise<{ record: MatchRecord; filed: Filed }> {
  const room = table.room === null ? null : readRoom(table.room);
  const record = recordOfTable(table, finishedAt);
  const ownerId = room ? null : table.ownerId;
  const holders = ownerId
    ? await holdersByName(
        db,
        ownerId,
        record.players.map(({ name }) => name),
      )
    : seatsOf(record.players).map((seat) => ({
        userId: room?.members[seat]?.local ? null : (table.seats[seat]?.userId ?? null),
      }));
  const pool = record.kind !== "people" ? null : room ? (countsForRating(room) ? SITE_POOL : null) : ownerId;
  return { record, filed: { id: table.id, ownerId, pool, holders } };
}
