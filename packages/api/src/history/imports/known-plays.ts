import { z } from "zod";
import { uuidOf } from "./bg-stats";
import type { FilePlay, ReadFile } from "./read-file";

/** Which edit of another app's play an imported match is. */
export const source = z.object({ app: z.string(), hash: z.string(), editedAt: z.string().optional() });
export type Source = z.infer<typeof source>;

export interface KnownPlay {
  /** Null for one that this import is adding. */
  id: string | null;
  sourceId: string;
  bggPlayId: number | null;
  /** Null unless it is the user's own import, and they have not edited it here. */
  source: Source | null;
}

export const sourceOf = ({ app, reexported }: ReadFile, { hash, editedAt }: FilePlay): Source => ({
  app: reexported ? "reexported" : app,
  hash,
  ...(editedAt && { editedAt }),
});

/** BG Stats knows more of a play than BoardGameGeek does. Otherwise only a later edit from the same app replaces one. */
export function supersedes(next: Source, old: Source | null): boolean {
  if (old?.app === "bgg" && next.app === "bgStats") return true;
  return old?.app === next.app && old.hash !== next.hash && (next.editedAt ?? "") >= (old.editedAt ?? "");
}

const BGG_COPY = /^boardgamegeek-\d+-(\d+)$/;

/** The plays that a history has, however a file may speak of them. */
export class KnownPlays {
  readonly #bySourceId = new Map<string, KnownPlay>();
  /** One entry on BoardGameGeek can stand for several plays. */
  readonly #byBggId = new Map<number, KnownPlay[]>();

  constructor(
    plays: KnownPlay[],
    private readonly byUuidToo: boolean,
  ) {
    for (const play of plays) this.add(play);
  }

  add(play: KnownPlay): void {
    const { sourceId, bggPlayId } = play;
    this.#bySourceId.set(sourceId, play);
    if (this.byUuidToo) this.#bySourceId.set(uuidOf(sourceId), play);
    if (bggPlayId !== null) this.#byBggId.set(bggPlayId, [...(this.#byBggId.get(bggPlayId) ?? []), play]);
  }

  /** A play from BoardGameGeek that turns out to be one of BG Stats' goes by that one's id from then on. */
  find({ record: { sourceId, log } }: FilePlay): KnownPlay | undefined {
    const same = this.#bySourceId.get(sourceId);
    const alike = this.#byBggId.get(log?.bggPlayId ?? 0) ?? [];
    const copy = BGG_COPY.exec(sourceId)?.[1];
    if (same || copy)
      return (
        same ??
        (Number(copy) <= alike.length ? alike.find((each) => !BGG_COPY.test(each.sourceId)) : undefined)
      );
    const twin = alike.find((each) => BGG_COPY.test(each.sourceId));
    if (twin) {
      this.#bySourceId.delete(twin.sourceId);
      this.#bySourceId.set(sourceId, Object.assign(twin, { sourceId }));
    }
    return twin;
  }
}
