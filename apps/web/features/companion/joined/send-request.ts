import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { newId } from "@/network/ids";
import { rpc } from "@/network/rpc";
import { refusalFor } from "@/network/useRequest";

const ASK_AGAIN_MS = 2000;
/** After these the server may or may not have the request. */
const IN_DOUBT = ["unreachable", "serverFailed"];

/**
 * Asks the facilitator's device for a move, and resolves only once it is certain whether that was made.
 * Asking again never sends it anew: a request that was lost is given up, so that it cannot land late.
 */
export async function sendRequest(code: string, move: unknown, onDoubt: () => void): Promise<Refusal | null> {
  const id = newId();
  for (let again = false; ; again = true) {
    const outcome = await rpc.companion.request.mutate({ code, id, move, again }).catch(refusalFor);
    if (outcome === "entered") return null;
    // Being told to slow down says nothing of a request that was sent before.
    if (outcome !== "unanswered" && ![...IN_DOUBT, again && "tooFast"].includes(outcome.refused))
      return refuse(outcome.refused, outcome.figures);
    onDoubt();
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
}
