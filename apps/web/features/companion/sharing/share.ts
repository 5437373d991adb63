import type { Sharing } from "@nightkeeper/api";
import { rpc } from "@/network/rpc";
import { changeTable } from "../moves";
import type { CompanionRecord } from "../record";
import { syncTable } from "../sync";

/** Gets the table its code, and keeps it in the record, which then listens for phones. */
export async function shareTable({ table, device, synced, code, after }: CompanionRecord): Promise<Sharing> {
  if (synced === null) await syncTable(table.id);
  const sharing = await rpc.companion.share.mutate({ id: table.id, device, after });
  if (sharing.code !== code)
    await changeTable(table.id, (latest) => ({ ...latest, code: sharing.code, after: undefined }));
  return sharing;
}
