import type { Prisma, PrismaClient } from "@nightkeeper/db";
import { checkName, isRefusal, nameKey, type Refusal, refuse } from "@nightkeeper/engine/core";
import { roughCountOfMatches } from "../history/matches-of-user";
import type { Tasks } from "../history/tasks";
import type { Bus } from "../plumbing/bus";
import type { RateKeys, Rates } from "../plumbing/rates";
import { isTaken } from "../plumbing/sql";
import { readCode } from "../tables/store/codes";
import { ERASE_FROM } from "./erase";
import { checkPassword, hashSecret, newRecovery, readableSecret, secretMatches } from "./passwords";
import { formerUsers, sharedGuests } from "./sessions";

export interface Account {
  name: string;
  locale: string | null;
  hasPassword: boolean;
}

type Recovery = { recoveryCode: string };

/** A new password has a new hash, so wrong guesses at the old one stop counting, in every process. */
const triesKey = ({ id, passwordHash }: { id: string; passwordHash: string | null }): string =>
  `${id} ${passwordHash}`;

function unlessTaken<Outcome>(work: Promise<Outcome>): Promise<Outcome | Refusal> {
  return work.catch((error) => {
    if (isTaken(error)) return refuse("loginTaken");
    throw error;
  });
}

/** Names and passwords. An account is a guest who has given both, so signing up moves nothing. */
export class Accounts {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
    private readonly rates: Rates,
  ) {}

  /** Null for a guest. */
  async of(id: string | null): Promise<Account | null> {
    const user = id ? await this.prisma.user.findUnique({ where: { id } }) : null;
    return user?.name
      ? { name: user.name, locale: user.locale, hasPassword: user.passwordHash !== null }
      : null;
  }

  /** A guest whom a ticket let into two browsers is signed out of both, as only one has shown the password. */
  async signUp(
    id: string,
    { name, password, locale }: { name: string; password: string; locale: string },
  ): Promise<Recovery | Refusal> {
    const refusal = checkName(name, []) ?? checkPassword(password);
    if (refusal) return refusal;
    const { recoveryCode, recoveryHash } = await newRecovery();
    const shared = (await sharedGuests.read(this.prisma, id)) !== null;
    const data = {
      name,
      login: nameKey(name),
      locale,
      recoveryHash,
      passwordHash: await hashSecret(password),
      epoch: { increment: shared ? 1 : 0 },
    };
    const outcome = await unlessTaken(this.prisma.user.updateMany({ where: { id, name: null }, data }));
    if (isRefusal(outcome)) return outcome;
    if (outcome.count === 0) return refuse("alreadySignedUp");
    if (shared) await this.bus.announce(id);
    return { recoveryCode };
  }

  /** The id of the account that a name and its password open. */
  async verify(name: string, password: string, address: string): Promise<{ id: string } | Refusal> {
    const login = nameKey(name);
    const user = await this.prisma.user.findUnique({ where: { login } });
    const limits = { failedSignIns: user ? triesKey(user) : login, failedSignInsAnAddress: address };
    const right = await this.#check(user?.passwordHash, password, limits);
    return isRefusal(right) ? right : right && user ? { id: user.id } : refuse("wrongPassword");
  }

  /** A recovery code works once, and gives the next. Wrong passwords do not hold it up. */
  async recover(
    { name, code, password }: { name: string; code: string; password: string },
    address: string,
  ): Promise<Recovery | Refusal> {
    const user = await this.prisma.user.findUnique({ where: { login: nameKey(name) } });
    const right =
      checkPassword(password) ??
      (await this.#check(user?.recoveryHash, readCode(code), { failedRecoveriesAnAddress: address }));
    if (isRefusal(right)) return right;
    if (!right || !user) return refuse("wrongRecovery");
    const { recoveryCode, recoveryHash } = await newRecovery();
    // Of two requests with one code, the loser must not be shown a next code that does not work.
    const { count } = await this.prisma.user.updateMany({
      where: { id: user.id, recoveryHash: user.recoveryHash },
      data: { recoveryHash, passwordHash: await hashSecret(password), epoch: { increment: 1 } },
    });
    if (count === 0) return refuse("wrongRecovery");
    await this.bus.announce(user.id);
    return { recoveryCode };
  }

  /** The code before it stops working. */
  async newRecoveryCode(id: string, password: string, address: string): Promise<Recovery | Refusal> {
    const refusal = await this.#confirm(id, password, address);
    if (refusal) return refusal;
    const { recoveryCode, recoveryHash } = await newRecovery();
    await this.prisma.user.update({ where: { id }, data: { recoveryHash } });
    return { recoveryCode };
  }

  async changePassword(
    id: string,
    current: string,
    password: string,
    address: string,
  ): Promise<Refusal | null> {
    const refusal = checkPassword(password) ?? (await this.#confirm(id, current, address));
    if (!refusal) await this.#endSessions(id, { passwordHash: await hashSecret(password) });
    return refusal;
  }

  /** For the site's admin. Gives a new password to pass on, or null if no account has this name. */
  async resetPassword(name: string): Promise<string | null> {
    const user = await this.prisma.user.findUnique({ where: { login: nameKey(name) } });
    const password = readableSecret(3);
    if (user) await this.#endSessions(user.id, { passwordHash: await hashSecret(password) });
    return user && password;
  }

  async rename(id: string, name: string): Promise<Refusal | null> {
    const account = await this.of(id);
    const refusal = account ? checkName(name, []) : refuse("notNow");
    return (
      refusal ??
      unlessTaken(
        this.prisma.user
          .update({ where: { id }, data: { name, login: account?.hasPassword ? nameKey(name) : null } })
          .then(() => null),
      )
    );
  }

  async setLocale(id: string, locale: string): Promise<void> {
    await this.prisma.user.updateMany({ where: { id }, data: { locale } });
  }

  signOutEverywhere(id: string): Promise<void> {
    return this.#endSessions(id, {});
  }

  async delete(id: string, password: string, address: string, tasks: Tasks): Promise<Refusal | null> {
    const refusal = (await this.of(id))?.hasPassword ? await this.#confirm(id, password, address) : null;
    if (refusal) return refusal;
    await formerUsers.put(this.prisma, id, "");
    await tasks.run(id, "erase", ERASE_FROM, await roughCountOfMatches(this.prisma, id));
    return null;
  }

  /** Whether a secret is right, or the refusal when it was not even tried. */
  async #check(
    hash: string | null | undefined,
    secret: string,
    limits: RateKeys,
  ): Promise<boolean | Refusal> {
    const right = await this.rates.attempt(limits, async () => (await secretMatches(hash, secret)) || null);
    return right === "tooFast" ? this.rates.tooFast(limits) : right === true;
  }

  async #confirm(id: string, password: string, address: string): Promise<Refusal | null> {
    const user = await this.prisma.user.findUnique({ where: { id } });
    const limits = { failedConfirmations: user ? triesKey(user) : id, failedSignInsAnAddress: address };
    const right = await this.#check(user?.passwordHash, password, limits);
    return isRefusal(right) ? right : right ? null : refuse("wrongCurrentPassword");
  }

  /** Every process hears of it, and closes this user's sockets. */
  async #endSessions(id: string, change: Prisma.UserUpdateInput): Promise<void> {
    await this.prisma.user.update({ where: { id }, data: { ...change, epoch: { increment: 1 } } });
    await this.bus.announce(id);
  }
}
