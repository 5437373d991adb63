import type { ListedScript } from "@nightkeeper/api";
import { isRefusal, type Refusal } from "@nightkeeper/engine/core";
import { type GameScript, LANGUAGES, SCRIPT_LIMITS } from "@nightkeeper/engine/scripts";
import { newId } from "@/network/ids";
import type { KeptScript, keptScripts } from "./kept-scripts";

/** What a device needs of the server. `list` gives null where there is no session. */
export interface ScriptServer {
  list(): Promise<ListedScript[] | null>;
  save(change: {
    id: string;
    script: unknown;
    base: number;
    device: string;
  }): Promise<{ version: number } | Refusal>;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function renamed(script: GameScript, suffix: string): GameScript {
  const names = LANGUAGES.flatMap((language) => {
    const name = script.name[language];
    return name ? [[language, `${name.slice(0, SCRIPT_LIMITS.name - suffix.length - 1)} ${suffix}`]] : [];
  });
  return { ...script, name: Object.fromEntries(names) };
}

/** Keeps one device's scripts in step with the server's. A change is on the device first, and no edit is ever lost. */
export class ScriptSync {
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly kept: Pick<typeof keptScripts, "get" | "set">,
    private readonly server: ScriptServer,
    /** Whether this browser belongs to an account, which loses nothing by being signed out. */
    private readonly hasAccount: () => boolean,
  ) {}

  find(id: string): KeptScript | undefined {
    return this.kept.get().list.find((each) => each.id === id);
  }

  /** Null deletes it. */
  save(id: string, script: GameScript | null): void {
    const { version = 0, shareKey = null } = this.find(id) ?? {};
    this.put({ id, script, version, shareKey, unsent: true });
  }

  put(entry: KeptScript): void {
    const { list } = this.kept.get();
    const changed = this.find(entry.id)
      ? list.map((each) => (each.id === entry.id ? entry : each))
      : [entry, ...list];
    this.kept.set({ list: changed.filter(({ script, unsent }) => script || unsent) });
  }

  /** Sends what is unsent. With `fetch`, it first asks what other devices have changed. */
  sync(fetch = false): Promise<void> {
    const done = this.#last.then(async () => {
      if (fetch) await this.#fetch();
      const due = this.kept.get().list.filter(({ unsent, refusal }) => unsent && (fetch || !refusal));
      // Deletions first, as they make room.
      for (const { id } of due.toSorted((a, b) => Number(!b.script) - Number(!a.script)))
        await this.#send(id);
    });
    this.#last = done.catch(() => {});
    return done;
  }

  async #fetch(): Promise<ListedScript[]> {
    const answer = await this.server.list();
    if (!answer && this.hasAccount()) return [];
    const listed = answer ?? [];
    for (const own of this.kept.get().list) {
      // As after a restore, or when a guest's cookie has gone.
      const isLost = !listed.some(({ id, version }) => id === own.id && version >= own.version);
      if (isLost && !own.unsent) this.put({ ...own, shareKey: null, unsent: true });
    }
    for (const theirs of listed.toReversed()) {
      const own = this.find(theirs.id);
      if (own ? !own.unsent && !isSame(own, theirs) : theirs.script) this.put(theirs);
    }
    return listed;
  }

  async #send(id: string): Promise<void> {
    const sent = this.find(id);
    if (!sent?.unsent) return;
    const device = this.kept.get().device ?? newId();
    this.kept.set({ device });
    const outcome = await this.server.save({ id, device, script: sent.script, base: sent.version });
    const conflicts = isRefusal(outcome) && outcome.refused === "changedElsewhere";
    const theirs = conflicts ? (await this.#fetch()).find((each) => each.id === id) : undefined;
    // It may have been edited while it was on its way, or its account may have left this browser.
    const { refusal: _earlier, ...now } = this.find(id) ?? { id: null, refusal: null };
    if (now.id === null) return;

    if (!isRefusal(outcome))
      this.put({ ...now, version: outcome.version, unsent: !isSame(now.script, sent.script) });
    else if (!conflicts) this.put({ ...now, refusal: outcome });
    else if (theirs && !now.script) this.put(theirs);
    else if (theirs) {
      // Ours keeps its place, as it may be open in the editor.
      const copy = newId();
      if (theirs.script) this.save(copy, renamed(theirs.script, "(2)"));
      this.put({ ...now, version: theirs.version });
      await this.#send(copy);
      await this.#send(id);
    }
  }
}
