import { nameKey } from "@nightkeeper/engine/core";
import { isTonight } from "../../roster/tonight";
import { type CompanionRecord, summaryOf } from "../record";

/**
 * The table whose code a new one takes over, so that its phones and television come along: the last that some of these
 * people finished tonight. One that is under way keeps its own.
 */
export function earlierTable(
  records: CompanionRecord[],
  names: string[],
  now: number,
): CompanionRecord["after"] {
  const keys = names.map(nameKey);
  const [earlier] = records
    .filter(
      (record) =>
        record.code &&
        (record.result || record.entries.length === 0) &&
        isTonight(summaryOf(record).updatedAt, now) &&
        record.names.some((name) => keys.includes(nameKey(name))),
    )
    .sort((a, b) => b.table.createdAt - a.table.createdAt);
  return earlier && { id: earlier.table.id, device: earlier.device };
}
