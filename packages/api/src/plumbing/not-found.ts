import { TRPCError } from "@trpc/server";

/** Someone who may not see a table or a match is told the same as if it did not exist. Clients know it by this message. */
export function notFound(): TRPCError {
  return new TRPCError({ code: "NOT_FOUND", message: "noSuchTable" });
}
