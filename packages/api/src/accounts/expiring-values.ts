import { createHash } from "node:crypto";
import type { Db } from "../plumbing/sql";

/** Every instant until the year 2286 has this many digits, so text order is time order. */
const INSTANT_DIGITS = 13;

/** Site values of one kind that last only so long. Keys are stored hashed, so a backup gives none away. */
export class ExpiringValues {
  constructor(
    private readonly kind: string,
    private readonly lifeMs: number,
  ) {}

  async put(db: Db, key: string, text: string): Promise<void> {
    const now = Date.now();
    await db.siteValue.deleteMany({
      where: { key: { startsWith: `${this.kind}:` }, value: { lt: String(now) } },
    });
    await db.siteValue.createMany({
      data: { key: this.#rowKey(key), value: `${now + this.lifeMs} ${text}` },
      skipDuplicates: true,
    });
  }

  async read(db: Db, key: string): Promise<string | null> {
    const row = await db.siteValue.findUnique({ where: { key: this.#rowKey(key) } });
    return row && Number(row.value.slice(0, INSTANT_DIGITS)) > Date.now()
      ? row.value.slice(INSTANT_DIGITS + 1)
      : null;
  }

  /** Reads and removes. Of callers that overlap, only one gets the value. */
  async take(db: Db, key: string): Promise<string | null> {
    const text = await this.read(db, key);
    const { count } = await db.siteValue.deleteMany({ where: { key: this.#rowKey(key) } });
    return count > 0 ? text : null;
  }

  #rowKey(key: string): string {
    return `${this.kind}:${createHash("sha256").update(key).digest("base64url")}`;
  }
}
