import { randomInt } from "node:crypto";
import type { PrismaClient } from "@nightkeeper/db";
import { normalizeText, range } from "@nightkeeper/engine/core";
import { convertHangulToQwerty } from "es-hangul";
import type { Rates } from "../../plumbing/rates";

/** No two of these look alike, in print or across a room. */
const CODE_ALPHABET = "ACDEFHJKMNPRTWXY3479";
const LENGTH = 6;

export const newCode = (length = LENGTH): string =>
  range(length)
    .map(() => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)])
    .join("");

/** A code as typed: in any case, with stray spaces, on a keyboard left in Hangul, or as a pasted link. */
export function readCode(typed: string): string {
  const text = normalizeText(typed);
  return convertHangulToQwerty(text.match(/\/join\/(\w+)/)?.[1] ?? text)
    .replace(/[\s-]/g, "")
    .toUpperCase();
}

export interface Asker {
  userId: string | null;
  address: string;
}

/** Wrong codes are counted, since a code is short enough to guess at. */
export function findByCode(
  prisma: PrismaClient,
  rates: Rates,
  typed: string,
  { userId, address }: Asker,
): Promise<{ id: string; module: string } | null | "tooFast"> {
  return rates.attempt({ wrongCodesAnAddress: address, ...(userId && { wrongCodes: userId }) }, () =>
    prisma.gameTable.findUnique({ where: { code: readCode(typed) }, select: { id: true, module: true } }),
  );
}
