import { paceOf } from "@nightkeeper/bots";
import type { Seat } from "@nightkeeper/engine/core";
import type { Clock } from "@nightkeeper/engine/narrator";
import { type Draft, isBotsTurn, type LiveTable, playAsBot, promptsOf, rulesOf } from "@nightkeeper/table";
import { newSeed } from "../../plumbing/secrets";
import type { BotPool } from "./bot-pool";

/** Another process made the last change, and its bots go first. These step in only if it has died. */
const SECOND_IN_LINE_MS = 6000;

export const botsAsked = (table: LiveTable): boolean =>
  [...table.clock.asked, ...table.clock.awaited].some((seat) => isBotsTurn(table, seat));

interface BotsTable {
  readonly table: LiveTable;
  change(edit: (draft: Draft) => unknown): Promise<unknown>;
  stall(error: unknown): void;
}

/** Has a table's bots answer their prompts. They get a seat's view, and their moves are stored like anyone's. */
export class BotSeats {
  readonly #turns = new Map<Seat, { prompts: string; cancel(): void }>();
  /** For a bot that had nothing to say and is listening: how long the log was then. */
  readonly #listening = new Map<Seat, number>();

  constructor(
    private readonly running: BotsTable,
    private readonly clock: Clock,
    private readonly botPool: BotPool,
  ) {}

  review(first: boolean): void {
    const { table } = this.running;
    for (const seat of table.room.members.keys()) {
      const own = isBotsTurn(table, seat) ? promptsOf(table).filter(({ actor }) => actor === seat) : [];
      const prompts = own.map(({ id }) => id).join();
      const hasHeard = (this.#listening.get(seat) ?? table.seq) < table.seq;
      if (prompts === (this.#turns.get(seat)?.prompts ?? "") && !hasHeard) continue;
      this.#listening.delete(seat);
      this.#turns.get(seat)?.cancel();
      this.#turns.delete(seat);
      if (own[0])
        this.#turns.set(seat, {
          prompts,
          cancel: this.#takeTurn(seat, own[0].id, first ? 0 : SECOND_IN_LINE_MS),
        });
    }
  }

  stop(): void {
    for (const { cancel } of this.#turns.values()) cancel();
    this.#turns.clear();
  }

  /** The move comes at a time fixed before any thinking, so that its timing tells nothing. */
  #takeTurn(seat: Seat, prompt: string, headStartMs: number): () => void {
    const { running, clock } = this;
    const { module } = running.table;
    const rules = rulesOf(running.table);
    const pace = paceOf(module, rules.view(running.table.state, "screen"), seat);
    if (!pace) return () => {};
    const dueAt = clock.now() + headStartMs + pace.waitMs;
    let cancelled = false;

    const think = async (): Promise<void> => {
      const { state, room, seq } = running.table;
      const level = room.members[seat]?.bot ?? "normal";
      const decision = await this.botPool.think({
        module,
        level,
        temperaments: room.members.map(({ temperament }) => temperament),
        seat,
        view: rules.view(state, seat),
        seed: newSeed(),
        budget: { ms: pace.thinkMs },
      });
      const waitedFor = running.table.clock.asked.includes(seat);
      if (!decision && pace.listens && !waitedFor && !cancelled) {
        this.#listening.set(seat, seq);
        // Someone may have spoken while it thought.
        return this.review(true);
      }
      const send = (): void =>
        void running
          .change((draft) => playAsBot(draft, seat, prompt, decision?.move ?? null))
          .catch((error) => {
            // The database is down. The next review asks again.
            running.stall(error);
            if (!cancelled) this.#turns.delete(seat);
          });
      if (!cancelled) cancelTimer = clock.after(Math.max(0, dueAt - clock.now()), send);
    };
    let cancelTimer = clock.after(Math.max(0, dueAt - pace.thinkMs - clock.now()), () => void think());
    return () => {
      cancelled = true;
      cancelTimer();
    };
  }
}
