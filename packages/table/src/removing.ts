import type { Refusal } from "@nightkeeper/engine/core";
import type { Draft } from "./draft";
import { vacate } from "./leaving";
import { heldBy, isAway, isDealtIn, isRemoved, withId } from "./people";
import { refuse } from "./refusal";
import type { Member } from "./room";
import { stopWaitingFor } from "./seats";
import { stageOf } from "./table";
import { dropVotes } from "./votes";

const MOST_REMEMBERED = 50;

export function removeMember(draft: Draft, member: Member): Refusal | null {
  const { table, room } = draft;
  const { id, userId, name } = member;
  const plays =
    stageOf(table) === "playing" && isDealtIn(table, room.members.indexOf(member)) && !isAway(member);
  if (isRemoved(room, userId)) return null;
  if (member.local || userId === null) vacate(draft, withId(id));
  else if (member.invited) stopWaitingFor(draft, heldBy(userId));
  else if (userId === room.hostId) return refuse("notNow");
  else if (plays && room.rated) return refuse("removeOnlyAway");
  else {
    draft.setRoom({ removed: [...room.removed, { id, userId, name }].slice(-MOST_REMEMBERED) });
    vacate(draft, heldBy(userId));
    dropVotes(draft, userId);
    // Removing those who are against it must not carry a vote.
    if (plays) draft.editRoom().votes = { end: [], stop: [], timer: [] };
  }
  return null;
}

/** They can come in again, and take back a seat that a bot has been playing. */
export function liftRemoval(draft: Draft, id: string): null {
  draft.setRoom({ removed: draft.room.removed.filter((each) => each.id !== id) });
  return null;
}
