import type { Refusal } from "@nightkeeper/engine/core";
import { DIGITAL } from "@nightkeeper/engine/registry";
import type { Draft } from "./draft";
import { actingHost, heldBy } from "./people";
import { isPeopleOnly } from "./rating";
import { refuse } from "./refusal";
import { options as anyOptions, type Room, type Terms } from "./room";
import { type LiveTable, stageOf } from "./table";

/** Each option or setting that differs, with what it is now. */
export interface Changes<Options = unknown> {
  options: Partial<Options>;
  settings: Partial<Omit<Terms, "options">>;
}

function termsOf({ options, timer, locked, listed, members }: Room): Terms {
  return { options, timer, locked, listed, peopleOnly: isPeopleOnly(members) };
}

function newIn(now: object, old: Record<string, unknown>): Record<string, unknown> {
  const differing = Object.entries(now).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(old[key]),
  );
  return Object.fromEntries(differing);
}

export function changesSince(old: Terms, room: Room): Changes | null {
  const { options, ...settings } = termsOf(room);
  const changes = { options: newIn(options, old.options), settings: newIn(settings, old) };
  return Object.keys(changes.options).length + Object.keys(changes.settings).length > 0 ? changes : null;
}

/** The options as the game reads them, or null if it cannot. */
export function parseOptions(module: LiveTable["module"], options: unknown): Room["options"] | null {
  return anyOptions.safeParse(DIGITAL[module].options.safeParse(options).data).data ?? null;
}

/** Options that are not named stay, so that two quick changes both count. */
export function setOptions(draft: Draft, change: unknown): Refusal | null {
  const { table, room } = draft;
  if (stageOf(table) !== "lobby") return refuse("alreadyStarted");
  const named = anyOptions.safeParse(change).data;
  const options = named && parseOptions(table.module, { ...room.options, ...named });
  if (!options) return refuse("malformed");
  draft.setRoom({ options });
  return null;
}

/** `revision` is that of the terms which the player was looking at. */
export function setReady(draft: Draft, userId: string, on: boolean, revision?: number): Refusal | null {
  if (on && revision !== undefined && revision !== draft.room.revision) return refuse("termsChanged");
  draft.setMembers(heldBy(userId), { ready: on, wasReadyFor: null });
  return null;
}

/** After a command in the lobby: a change of terms takes back everyone else's "ready". */
export function takeBackReady(draft: Draft, changedBy: string): void {
  const old = termsOf(draft.before.room);
  if (stageOf(draft.table) !== "lobby" || !changesSince(old, draft.room)) return;
  const exempt = [null, changedBy, actingHost(draft.room)];
  draft.editRoom().revision++;
  draft.setMembers(({ ready, local, userId }) => ready && !local && !exempt.includes(userId), {
    ready: false,
    wasReadyFor: old,
  });
  // The terms are again those that they said yes to.
  draft.setMembers(({ wasReadyFor }) => wasReadyFor !== null && !changesSince(wasReadyFor, draft.room), {
    ready: true,
    wasReadyFor: null,
  });
}
