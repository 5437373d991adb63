import { type Rules, refuse } from "@nightkeeper/engine/core";
import { rpc } from "@/network/rpc";
import { enterRequest } from "../moves";
import { syncTable } from "../sync";

/** Makes the entries that phones have asked for, and tells them how it went. Running it twice at once is harmless. */
export async function serveRequests(access: { id: string; device: string }, rules: Rules): Promise<void> {
  for (const request of await rpc.companion.takeRequests.mutate(access)) {
    const refusal = await enterRequest(access.id, rules, request).catch(() => refuse("didNotArrive"));
    // So that the phone has its new view by the time that it has its answer.
    await syncTable(access.id);
    await rpc.companion.answerRequest.mutate({ ...access, request: request.id, refusal });
  }
}
