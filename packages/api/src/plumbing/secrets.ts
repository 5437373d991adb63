import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** 128 bits that are safe in a link. */
export function newKey(): string {
  return randomBytes(16).toString("base64url");
}

export function keysMatch(given: string | undefined, expected: string | null): boolean {
  if (given === undefined || expected === null) return false;
  const digest = (key: string): Buffer => createHash("sha256").update(key).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

export const newSeed = (): string => randomBytes(16).toString("hex");
