import { CATALOGUE } from "@nightkeeper/engine/catalogue";
import { itemAt, type MatchResult, range, type Seat, type SeatSummary } from "@nightkeeper/engine/core";
import { countsForRating, portraitsAt, type Room, readRoom } from "@nightkeeper/table";
import type { Db } from "../plumbing/sql";
import { moduleOf, portraitsOf, resultOf, stateOf, type TableWithSeats } from "../tables/store/rows";
import { holdersByName } from "./people/holders";
import { type Filed, type Kind, type MatchRecord, SITE_POOL, seatsOf } from "./record";

const NO_SUMMARY: SeatSummary<never> = { first: false, facts: {}, details: null };

function kindOf(room: Room | null, result: MatchResult | null, summaries: SeatSummary[]): Kind {
  if (!result || (result.stoppedEarly && summaries.every(({ emptyHanded }) => emptyHanded)))
    return "abandoned";
  if (result.standings.length === 1) return "solo";
  const members = result.standings.flatMap(({ seat }) => room?.members[seat] ?? []);
  return members.some(({ bot, replaced }) => bot || (replaced && !room?.rated)) ? "bots" : "people";
}

/** Those who were ranked, or, where it was stopped before anyone could be, those who sat there at the end. */
function seatsOnRecord(table: TableWithSeats, state: unknown): Seat[] {
  const { rules, history } = moduleOf(table);
  const ranked = resultOf(table)?.standings.map(({ seat }) => seat);
  if (ranked?.length) return ranked;
  return (ranked && history.seated?.(state)) ?? range(rules.seats(state));
}

function recordOfTable(table: TableWithSeats, room: Room | null, finishedAt: Date): MatchRecord {
  const { game, history } = moduleOf(table);
  const [result, state] = [resultOf(table), stateOf(table)];
  const onRecord = seatsOnRecord(table, state);
  const seats = table.seats.filter(({ seat }) => onRecord.includes(seat));
  const summaries = seats.map(({ seat }) => (result ? history.summarize(state, seat) : NO_SUMMARY));
  const kind = kindOf(room, result, summaries);
  const portraits = room ? portraitsAt(room) : portraitsOf(table, table.seats.length);
  return {
    ...{ sourceId: table.id, game, kind, timeZone: table.timeZone },
    way: room?.way ?? "companion",
    startedAt: history.resultOnly ? null : table.createdAt.getTime(),
    finishedAt: finishedAt.getTime(),
    // The module's parser has passed them, and the contract suite holds options to this shape.
    options: (history.options?.(state) ?? table.options) as MatchRecord["options"],
    decidedBy: result?.decidedBy ?? "shared",
    stoppedEarly: result?.stoppedEarly ?? true,
    players: seats.map(({ seat, name }, index) => {
      const { place = 1, score = 0 } = result?.standings.find((standing) => standing.seat === seat) ?? {};
      const { first, facts, details, lost, team, role } = itemAt(summaries, index);
      return {
        first,
        details,
        // The ratings count such a seat as last.
        facts: room?.rated && room.members[seat]?.replaced ? { ...facts, replaced: 1 } : facts,
        seat,
        name: name || null,
        portrait: portraits[seat],
        bot: room?.members[seat]?.bot ?? null,
        you: false,
        place,
        score: CATALOGUE[game].bySides ? null : score,
        ...(team && { team }),
        ...(role && { role }),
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
  const record = recordOfTable(table, room, finishedAt);
  const ownerId = room ? null : table.ownerId;
  const holders = ownerId
    ? await holdersByName(
        db,
        ownerId,
        record.players.map(({ name }) => name),
        table.id,
        table.createdAt.getTime(),
      )
    : seatsOf(record.players).map((seat) => ({
        userId: room?.members[seat]?.local ? null : (table.seats[seat]?.userId ?? null),
      }));
  const pool = record.kind !== "people" ? null : room ? (countsForRating(room) ? SITE_POOL : null) : ownerId;
  return { record, filed: { id: table.id, ownerId, pool, holders } };
}
