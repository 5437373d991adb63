import { type Refusal, range, refuse } from "@nightkeeper/engine/core";
import { hash, verify } from "@node-rs/argon2";
import { LIMITS } from "../plumbing/limits";
import { newCode, readCode } from "../tables/store/codes";

/** The same keys give different code points on different devices. */
const typed = (password: string): string => password.normalize("NFKC");

export function checkPassword(password: string): Refusal | null {
  const { min, max } = LIMITS.passwordLength;
  const { length } = [...typed(password)];
  return length < min || length > max ? refuse("passwordLength", { min, max }) : null;
}

/** The library's defaults are Argon2id with 19 MiB and two passes. */
export const hashSecret = (secret: string): Promise<string> => hash(typed(secret));

let decoy: Promise<string> | undefined;

/** Takes as long for an account that does not exist. */
export async function secretMatches(hashed: string | null | undefined, secret: string): Promise<boolean> {
  decoy ??= hash("");
  return (await verify(hashed ?? (await decoy), typed(secret))) && Boolean(hashed);
}

/** Groups of four characters that cannot be mistaken for each other, some 17 bits a group. */
export function readableSecret(groups: number): string {
  return range(groups)
    .map(() => newCode(4))
    .join("-");
}

export async function newRecovery(): Promise<{ recoveryCode: string; recoveryHash: string }> {
  const recoveryCode = readableSecret(5);
  return { recoveryCode, recoveryHash: await hashSecret(readCode(recoveryCode)) };
}
