import { Prisma, type PrismaClient } from "@nightkeeper/db";
import { checkName, nameKey, type Refusal, refuse } from "@nightkeeper/engine/core";
import type { Bus } from "../bus";
import { readCode } from "../live/codes";
import type { Rates } from "../rates";
import { erase } from "./erase";
import { checkPassword, hashSecret, newRecovery, readableSecret, secretMatches } from "./passwords";

export interface Account {
  name: string;
  locale: string | null;
  hasPassword: boolean;
}

type Recovery = { recoveryCode: string };

function unlessTaken<Outcome>(work: Promise<Outcome>): Promise<Outcome | Refusal> {
  return work.catch((error) => {
    if (error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2002")
      return refuse("loginTaken");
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

  async signUp(
    id: string,
    { name, password, locale }: { name: string; password: string; locale: string },
  ): Promise<Recovery | Refusal> {
    const refusal = checkName(name, []) ?? checkPassword(password);
    if (refusal) return refusal;
    const { recoveryCode, recoveryHash } = await newRecovery();
    const data = {
      name,
      login: nameKey(name),
      locale,
      recoveryHash,
      passwordHash: await hashSecret(password),
    };
    return unlessTaken(
      this.prisma.user
        .updateMany({ where: { id, name: null }, data })
        .then(({ count }) => (count > 0 ? { recoveryCode } : refuse("alreadySignedUp"))),
    );
  }

  /** The id of the account that a name and its password or recovery code open. */
  async verify(
    name: string,
    secret: string,
    address: string,
    against: "passwordHash" | "recoveryHash" = "passwordHash",
  ): Promise<{ id: string } | Refusal> {
    const login = nameKey(name);
    const found = await this.rates.attempt(
      { failedSignIns: login, failedSignInsAnAddress: address },
      async () => {
        const user = await this.prisma.user.findUnique({ where: { login } });
        return (await secretMatches(user?.[against], secret)) ? user : null;
      },
    );
    if (found === "tooFast") return refuse("tooFast");
    return found ? { id: found.id } : refuse(against === "passwordHash" ? "wrongPassword" : "wrongRecovery");
  }

  /** A recovery code works once, and gives the next. */
  async recover(
    { name, code, password }: { name: string; code: string; password: string },
    address: string,
  ): Promise<Recovery | Refusal> {
    const user =
      checkPassword(password) ?? (await this.verify(name, readCode(code), address, "recoveryHash"));
    if ("refused" in user) return user;
    const { recoveryCode, recoveryHash } = await newRecovery();
    await this.#endSessions(user.id, { recoveryHash, passwordHash: await hashSecret(password) });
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

  async delete(id: string, password: string, address: string): Promise<Refusal | null> {
    const refusal = (await this.of(id))?.hasPassword ? await this.#confirm(id, password, address) : null;
    if (!refusal) await erase(this.prisma, id);
    return refusal;
  }

  async #confirm(id: string, password: string, address: string): Promise<Refusal | null> {
    const account = await this.of(id);
    const user = account?.hasPassword
      ? await this.verify(account.name, password, address)
      : refuse("wrongPassword");
    if (!("refused" in user)) return null;
    return user.refused === "wrongPassword" ? refuse("wrongCurrentPassword") : user;
  }

  /** Every process hears of it, and closes this user's sockets. */
  async #endSessions(id: string, change: Prisma.UserUpdateInput): Promise<void> {
    await this.prisma.user.update({ where: { id }, data: { ...change, epoch: { increment: 1 } } });
    await this.bus.announce(id);
  }
}
