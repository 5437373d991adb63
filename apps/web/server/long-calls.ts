import type { IncomingMessage, ServerResponse } from "node:http";
import { appRouter, type Context, LIMITS } from "@nightkeeper/api";
import { callTRPCProcedure, getTRPCErrorFromUnknown, getTRPCErrorShape, TRPCError } from "@trpc/server";
import type { OnError } from "./socket-calls";

const METHODS: Record<string, string> = {
  "history.import": "POST",
  "history.previewImport": "POST",
  "history.export": "GET",
  "history.exportBgStats": "GET",
  "account.data": "GET",
};

export const isLongCall = (path: string, method = ""): boolean => METHODS[path] === method;

/** JSON escapes a file's quotes and line ends, which at worst doubles it. */
const UPLOAD_REQUEST_BYTES = LIMITS.uploadBytes * 2;
/** A phone that has left the Wi-Fi must not keep its owner's next import or export waiting. */
const STALLED_MS = 30_000;

const tooLarge = (): TRPCError => new TRPCError({ code: "PAYLOAD_TOO_LARGE" });

/** Filled as the pieces arrive, so that no one step copies it all. Memory that is never written costs nothing. */
async function readBody(request: IncomingMessage): Promise<Uint8Array<ArrayBuffer>> {
  const stated = Number(request.headers["content-length"] ?? UPLOAD_REQUEST_BYTES);
  if (stated > UPLOAD_REQUEST_BYTES) throw tooLarge();
  const body = new Uint8Array(stated);
  let length = 0;
  request.socket.setTimeout(STALLED_MS);
  for await (const piece of request.iterator({ destroyOnReturn: false })) {
    if (length + piece.length > stated) throw tooLarge();
    body.set(piece, length);
    length += piece.length;
  }
  request.socket.setTimeout(0);
  return body.subarray(0, length);
}

/**
 * Calls whose input or answer is a whole history. They speak tRPC's format, but its own handler would parse or write
 * 32 MB in one go, with every table waiting. Here an upload goes unread to a worker, and an answer leaves in pieces.
 */
export class LongCalls {
  #uploads = 0;

  constructor(
    private readonly contextOf: (request: IncomingMessage, response: ServerResponse) => Promise<Context>,
    private readonly onError: OnError,
  ) {}

  async answer(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const type = request.method === "POST" ? "mutation" : "query";
    response.setHeader("content-type", "application/json");
    const write = (text: string): Promise<void> =>
      new Promise((resolve, reject) => {
        const stalled = setTimeout(() => response.destroy(), STALLED_MS);
        const settle = (error?: Error | null): void => {
          clearTimeout(stalled);
          response.off("close", settle);
          if (error || response.destroyed) reject(new TRPCError({ code: "CLIENT_CLOSED_REQUEST" }));
          else resolve();
        };
        response
          .once("close", settle)
          .write(response.headersSent ? text : `{"result":{"data":${text}`, settle);
      });
    let uploading = false;
    // It is called only for someone who has a session, and is within their rate.
    const readUpload = (): Promise<Uint8Array<ArrayBuffer>> => {
      // Another site's form can post any other type.
      if (!request.headers["content-type"]?.startsWith("application/json"))
        throw new TRPCError({ code: "UNSUPPORTED_MEDIA_TYPE" });
      if (this.#uploads >= LIMITS.uploadsAtOnce) throw new TRPCError({ code: "TOO_MANY_REQUESTS" });
      this.#uploads++;
      uploading = true;
      return readBody(request);
    };
    try {
      const data = await callTRPCProcedure({
        ...{ router: appRouter, path, type, signal: undefined, batchIndex: 0 },
        ctx: { ...(await this.contextOf(request, response)), write, readBody: readUpload },
        getRawInput: async () => (type === "mutation" ? { contents: "" } : undefined),
      });
      response.end(response.headersSent ? "}}" : JSON.stringify({ result: { data } }));
    } catch (thrown) {
      const error = getTRPCErrorFromUnknown(thrown);
      if (!response.destroyed) this.onError({ error, path });
      const { _config: config } = appRouter._def;
      const shape = getTRPCErrorShape({ config, error, type, path, input: undefined, ctx: undefined });
      // Half an answer must not pass for a whole one.
      if (response.headersSent) response.destroy();
      else response.writeHead(shape.data.httpStatus).end(JSON.stringify({ error: shape }));
    } finally {
      if (uploading) this.#uploads--;
    }
  }
}
