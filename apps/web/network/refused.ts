import type { Refusal } from "@nightkeeper/engine/core";

/** A request that could not be sent as anyone. tRPC passes it on as the `cause` of its own error. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.refused);
  }
}
