import type { Refusal } from "@nightkeeper/engine/core";
import { markHere } from "./away";
import { say } from "./chat";
import type { Command } from "./commands";
import type { Draft } from "./draft";
import { makeHost } from "./host";
import { comeBack, giveUp, leave, mayCallStandIns, standIn } from "./leaving";
import { actingHost, heldBy, isRemoved, withId } from "./people";
import { setOptions, setReady, takeBackReady } from "./ready";
import { refuse } from "./refusal";
import { liftRemoval, removeMember } from "./removing";
import { answerRequest, askForSeat, withdrawRequest } from "./seat-requests";
import { addBot, addLocal, pickPortrait, rename, reorder, setTemperament, sit, start } from "./seats";
import { stageOf } from "./table";
import { setTimer, wait } from "./timers";
import { vote, wouldEndWithout } from "./votes";

/** What still makes sense once the match is over. A removal can be lifted for the rematch. */
const AFTER_THE_END: Command["type"][] = [
  "chat",
  "leave",
  "start",
  "makeHost",
  "liftRemoval",
  "withdrawRequest",
];

function obeyHost(draft: Draft, userId: string, command: Command): Refusal | null {
  const { table, room } = draft;
  const member = "member" in command ? room.members.find(withId(command.member)) : undefined;
  // The role has gone with the first of two such commands.
  if (command.type === "makeHost" && member?.userId === room.hostId) return null;
  const isHost =
    room.hostId === userId && !room.members.some((own) => heldBy(userId)(own) && own.left && !own.local);
  if (!isHost && actingHost(room) !== userId) return refuse("hostOnly");
  markHere(draft, userId);

  const inLobby = stageOf(table) === "lobby";
  if (command.type === "start") return start(draft);
  if (command.type === "wait") return wait(draft, command.on);
  if (command.type === "setTimer") return setTimer(draft, command.timer);
  if (command.type === "standIn") return member ? standIn(draft, member, userId) : refuse("notNow");
  if (command.type === "setTemperament")
    return member ? setTemperament(draft, member, command.temperament) : refuse("notNow");
  if (command.type === "addBot" && inLobby) return addBot(draft, command.name, command.level);
  if (command.type === "kick" && inLobby && member?.bot) return removeMember(draft, member);
  if (room.hostId !== userId) return refuse("borrowedRole");

  switch (command.type) {
    case "addBot":
      return addBot(draft, command.name, command.level);
    case "setOptions":
      return setOptions(draft, command.options);
    case "lock":
      draft.setRoom({ locked: command.on });
      return null;
    case "list":
      draft.setRoom({ listed: command.on });
      return null;
    case "reorder":
      return member ? reorder(draft, member, command.to) : refuse("notNow");
    case "makeHost":
      return member ? makeHost(draft, member) : refuse("notNow");
    case "kick":
      return member ? removeMember(draft, member) : null;
    case "liftRemoval":
      return liftRemoval(draft, command.removed);
    default:
      return refuse("notNow");
  }
}

function obeyAnyone(draft: Draft, userId: string, command: Command): Refusal | null {
  const own = draft.room.members.filter(heldBy(userId)).filter(({ gaveUp }) => !gaveUp);
  const [seat] = own;
  const noSeat = refuse(!seat && draft.room.members.some(heldBy(userId)) ? "gaveUp" : "notYourSeat");
  switch (command.type) {
    case "sit":
      return sit(draft, userId, command.name, command.portrait ?? null);
    case "askForSeat":
      return askForSeat(draft, userId, command.member);
    case "withdrawRequest":
      return withdrawRequest(draft, userId);
    case "answerRequest":
      return answerRequest(draft, userId, command.request, command.allow);
    case "leave":
    case "giveUp":
      if (command.warned === false && wouldEndWithout(draft.table, userId)) return refuse("leavingEnds");
      return command.type === "leave" ? leave(draft, userId) : giveUp(draft, userId);
    case "vote":
      return vote(draft, userId, command.motion, command.on, command.warned);
    case "voteToEnd":
      return vote(draft, userId, "end", command.on);
    case "addLocal":
      return seat ? addLocal(draft, userId, command.name) : noSeat;
    case "ready":
      return seat ? setReady(draft, userId, command.on, command.revision) : noSeat;
    case "chat":
      return seat ? say(draft, seat, command) : noSeat;
    case "comeBack":
      return seat ? comeBack(draft, userId) : noSeat;
    case "rename": {
      const member = own.find(withId(command.member));
      return member ? rename(draft, member, command.name) : noSeat;
    }
    case "pickPortrait": {
      const member = own.find(withId(command.member));
      return member ? pickPortrait(draft, member, command.portrait) : noSeat;
    }
    case "standIn": {
      const member = draft.room.members.find(withId(command.member));
      const allowed = member && (own.includes(member) || mayCallStandIns(draft.table, userId));
      return allowed ? standIn(draft, member, userId) : obeyHost(draft, userId, command);
    }
    default:
      return obeyHost(draft, userId, command);
  }
}

/** Carries out one person's command, or says why not. Sent twice, a command does no more than once. */
export function applyCommand(draft: Draft, userId: string, command: Command): Refusal | null {
  if (isRemoved(draft.room, userId)) return refuse("removed");
  const ended = ["over", "abandoned"].includes(stageOf(draft.table));
  // The vote or the giving up that ended it may be sent again, by someone who missed the answer.
  const repeat = ["vote", "voteToEnd", "giveUp"].includes(command.type);
  if (ended && !AFTER_THE_END.includes(command.type)) return repeat ? null : refuse("matchOver");
  const refusal = obeyAnyone(draft, userId, command);
  if (!refusal) takeBackReady(draft, userId);
  return refusal;
}
