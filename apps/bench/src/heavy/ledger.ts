import { randomBytes } from "node:crypto";
import { LIMITS, type SyncInput, type SyncOutcome } from "@nightkeeper/api";
import { bloodyInnLedger, type LedgerMove, type LedgerOptions } from "@nightkeeper/engine/bloody-inn";
import { range } from "@nightkeeper/engine/core";
import { percentile, round, seedOf } from "../measure";
import { OPTIONS } from "../rival/game";

const MOVES_A_SYNC = 200;
const LEDGER: LedgerOptions = { ...OPTIONS, followTurns: false, firstPlayer: 0 };
const newId = (): string => randomBytes(16).toString("hex");

const line = (number: number): LedgerMove => ({
  ...{ type: "correction", seat: 0, cash: number % 2 === 0 ? 1 : -1 },
  ...{ checks: 0, corpses: 0, note: "" },
});

/** A ledger on the server, written as a facilitator's device would. */
export class SyncedLedger {
  #seq = 0;
  readonly #same: Pick<SyncInput, "table" | "device" | "names"> = {
    table: {
      ...{ id: newId(), module: "bloody-inn/ledger", options: LEDGER, seats: 4 },
      ...{ seed: seedOf(0), createdAt: Date.now(), timeZone: "UTC" },
    },
    device: newId(),
    names: ["A", "B", "C", "D"],
  };

  constructor(private readonly sync: (input: SyncInput) => Promise<SyncOutcome>) {}

  /** Writes lines up to this many, or as near as leaves room under the limit for the undos. Then sends 200 undos and redos at once. */
  async undoAndRedo(wanted: number): Promise<{ lines: number; refusedPastTheLimit?: boolean }> {
    const lines = Math.min(wanted, LIMITS.movesATable - MOVES_A_SYNC);
    while (this.#seq < lines) await this.#store(range(MOVES_A_SYNC).map(line));
    await this.#store(range(MOVES_A_SYNC).map((number) => ({ type: number % 2 === 0 ? "undo" : "redo" })));
    if (lines === wanted) return { lines };
    if ((await this.#send([line(0)])).status !== "refused") throw new Error("A ledger grew past its limit.");
    return { lines, refusedPastTheLimit: true };
  }

  #send(played: LedgerMove[]): Promise<SyncOutcome> {
    const after = this.#seq;
    const moves = played.map((move, index) => ({
      id: newId(),
      prompt: String(after + index),
      at: Date.now(),
      move,
    }));
    return this.sync({ ...this.#same, after, moves });
  }

  async #store(played: LedgerMove[]): Promise<void> {
    const outcome = await this.#send(played);
    if (outcome.status !== "stored") throw new Error(`The ledger was not stored: ${JSON.stringify(outcome)}`);
    this.#seq = outcome.seq;
  }
}

/** The median time of one undo in the rules alone, which know no limit. */
export function undoMs(lines: number): number {
  const ledger = bloodyInnLedger.setup(LEDGER, 4, seedOf(0));
  for (const number of range(lines)) bloodyInnLedger.step(ledger, "facilitator", line(number));
  const times = range(25).map(() => {
    const began = performance.now();
    bloodyInnLedger.step(ledger, "facilitator", { type: "undo" });
    return performance.now() - began;
  });
  return round(percentile(times, 0.5), 2);
}
