import type { Draft } from "./draft";
import { passHostOn } from "./host";
import { vacate } from "./leaving";
import { heldBy, isRemoved } from "./people";
import { readRoom } from "./read-room";
import { stageOf } from "./table";
import { dropVotes } from "./votes";

/** Their seats stay, with a bot in them and nobody to hold them. */
function letGo(draft: Draft, userId: string): void {
  vacate(draft, heldBy(userId));
  dropVotes(draft, userId);
  draft.setMembers(heldBy(userId), { userId: null, absentAt: null });
}

/** Takes a person who no longer exists out of a room, with their name and their words. */
export function forgetUser(draft: Draft, userId: string): void {
  draft.setMembers(heldBy(userId), { name: "" });
  letGo(draft, userId);
  draft.setMembers(({ formerUserId }) => formerUserId === userId, { formerUserId: null });
  passHostOn(draft, userId);
  const { chat, removed, requests, expected, connections } = draft.room;
  const isOther = (each: { userId: string | null }): boolean => each.userId !== userId;
  draft.setRoom({
    chat: chat.filter(isOther),
    removed: removed.filter(isOther),
    requests: requests.filter(isOther),
    connections: connections.filter(isOther),
    expected: expected.filter((other) => other !== userId),
  });
}

/** A guest has signed in, and is the same person under another id. */
export function mergeUser(draft: Draft, guestId: string, userId: string): void {
  const { table, room } = draft;
  const open = ["lobby", "playing"].includes(stageOf(table));
  // Nobody holds two players' seats, or gets round a removal. The guest's seat can be asked for again.
  if (open && (room.members.some(heldBy(userId)) || isRemoved(room, userId))) {
    letGo(draft, guestId);
    if (isRemoved(room, userId)) passHostOn(draft, guestId);
  }
  // Nor does a removal follow the guest to an account that has its place here.
  if (room.members.some(heldBy(userId)) || room.hostId === userId)
    draft.setRoom({ removed: draft.room.removed.filter((each) => each.userId !== guestId) });
  // An id is 128 random bits that no screen is sent, so wherever it stands in a room it stands for this guest.
  draft.setRoom(readRoom(JSON.parse(JSON.stringify(draft.room).replaceAll(guestId, userId))));
}
