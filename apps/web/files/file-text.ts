import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { type Refusal, refuse } from "@nightkeeper/engine/core";

/** A file's text: UTF-8, or the UTF-16 that its first bytes declare, as Notepad and PowerShell save it. */
export function decodeText(bytes: Uint8Array): string | Refusal {
  try {
    // As a stream, so that a file cut off inside a character is reported as cut off.
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return refuse("fileEncoding");
  }
}
