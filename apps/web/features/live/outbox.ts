import { LIMITS } from "@nightkeeper/api/limits";
import { type Refusal, refuse } from "@nightkeeper/engine/core";
import {
  asksTheSame,
  isOutdated,
  type RoomAndChat,
  rivalOf,
  type Submission,
  showsAsDone,
} from "./submissions";

/** A connection that has caught up with the table. */
export interface Link {
  table(): RoomAndChat;
  /** Rejects when the connection goes before the answer comes. */
  send(submission: Submission): Promise<Refusal | null>;
}

export interface OutboxListener {
  /** The oldest submission that has no answer yet. */
  onWaiting(oldest: Submission | undefined): void;
  onAnswer(submission: Submission, refusal: Refusal | null): void;
}

const RESEND_MS = 1500;
const MOST_RESENDS = 6;
/** A longer message would close the socket each time that it was sent. A character takes up to 3 bytes. */
const MOST_CHARACTERS = LIMITS.messageBytes / 4;

/**
 * What this tab has asked of a table and has no answer to. It is sent one at a time and in order, so a
 * repeat never overtakes anything, and it is kept until the server says what became of it, across a reload too.
 */
export class Outbox {
  #waiting: Submission[];
  readonly #callers = new Map<Submission, ((stored: boolean) => void)[]>();
  #link: Link | null = null;
  #busy: Link | null = null;

  constructor(
    private readonly key: string,
    private readonly listener: OutboxListener,
  ) {
    this.#waiting = read(key);
  }

  get waiting(): Submission[] {
    return this.#waiting;
  }

  /** Resolves to whether the server stored it. A second tap shares the fate of the first. */
  add(submission: Submission): Promise<boolean> {
    const rival = rivalOf(submission, this.#waiting);
    if (rival) return asksTheSame(rival, submission) ? this.#outcomeOf(rival) : Promise.resolve(false);
    const outcome = this.#outcomeOf(submission);
    if (JSON.stringify(submission).length > MOST_CHARACTERS) this.#answer(submission, refuse("malformed"));
    else {
      this.#keep([...this.#waiting, submission]);
      void this.#drain();
    }
    return outcome;
  }

  /** Null while there is no connection. */
  use(link: Link | null): void {
    this.#link = link;
    void this.#drain();
  }

  /** The table is closed to this person, which is just what someone who was leaving asked for. */
  abandon(): void {
    for (const submission of this.#waiting)
      this.#forget(
        submission,
        "command" in submission && ["leave", "giveUp"].includes(submission.command.type),
      );
  }

  async #drain(): Promise<void> {
    const link = this.#link;
    if (!link || this.#busy === link) return;
    this.#busy = link;
    for (let [next] = this.#waiting; next; [next] = this.#waiting) {
      const outcome = await this.#deliver(next, link).catch(() => undefined);
      // The next connection starts again from this one.
      if (outcome === undefined || link !== this.#link) return;
      if (this.#waiting.includes(next)) this.#answer(next, outcome);
    }
    this.#busy = null;
  }

  async #deliver(submission: Submission, link: Link): Promise<Refusal | null | undefined> {
    for (let resends = 0; link === this.#link; resends++) {
      const repeat = submission.tried === true;
      if (repeat && "command" in submission && showsAsDone(submission.command, link.table())) return null;
      if (isOutdated(submission, link.table().room)) return refuse("notNow");
      submission.tried = true;
      write(this.key, this.#waiting);
      const refusal = await link.send(submission);
      // A write that failed may have landed, and a rate limit says nothing of an earlier try.
      const unsure = refusal?.refused === "storageDown" || (repeat && refusal?.refused === "tooFast");
      if (!unsure || resends === MOST_RESENDS) return refusal;
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
    return undefined;
  }

  #outcomeOf(submission: Submission): Promise<boolean> {
    return new Promise((resolve) => {
      this.#callers.set(submission, [...(this.#callers.get(submission) ?? []), resolve]);
    });
  }

  #answer(submission: Submission, refusal: Refusal | null): void {
    this.listener.onAnswer(submission, refusal);
    this.#forget(submission, refusal === null);
  }

  #forget(submission: Submission, stored: boolean): void {
    this.#keep(this.#waiting.filter((each) => each !== submission));
    for (const resolve of this.#callers.get(submission) ?? []) resolve(stored);
    this.#callers.delete(submission);
  }

  #keep(waiting: Submission[]): void {
    this.#waiting = waiting;
    write(this.key, waiting);
    this.listener.onWaiting(waiting[0]);
  }
}

/** The server checks the rest. */
const isSubmission = (stored: Submission | null): boolean =>
  typeof stored?.id === "string" && ("move" in stored || typeof stored.command?.type === "string");

function read(key: string): Submission[] {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "[]").filter(isSubmission);
  } catch {
    return [];
  }
}

function write(key: string, waiting: Submission[]): void {
  try {
    if (waiting.length === 0) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(waiting));
  } catch {
    // Where storage is barred, they last as long as the page.
  }
}
