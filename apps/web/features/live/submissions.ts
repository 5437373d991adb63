import type { ChatLine, Command, RoomView } from "@nightkeeper/api";
import { normalizeText } from "@nightkeeper/engine/core";

/** Something that a person has asked of a live table. */
export type Submission = {
  /** By which the server knows a move as a repeat. */
  id: string;
  /** It has left this device, so the server may have it. */
  tried?: boolean;
} & (
  | { move: unknown; prompt: string; optional: boolean; mayMiss?: boolean }
  | { command: Command; at: number; stage: RoomView["stage"] }
);

export type SubmissionKind = "move" | "command" | "chat";

export interface RoomAndChat {
  room: RoomView;
  chat: ChatLine[];
}

/** A move names its prompt, and so cannot land late. A command that has waited this long would surprise its sender. */
const COMMAND_KEEPS_MS = 5 * 60_000;

export function kindOf(submission: Submission): SubmissionKind {
  if ("move" in submission) return "move";
  return submission.command.type === "chat" ? "chat" : "command";
}

/** Leaving a lobby, say, is not leaving the match that it has since become. A line of chat suits any stage. */
export function isOutdated(submission: Submission, room: RoomView): boolean {
  if ("move" in submission) return false;
  const { command, stage, at } = submission;
  return (command.type !== "chat" && stage !== room.stage) || Date.now() - at > COMMAND_KEEPS_MS;
}

/** Whether the table shows a command as done. Sent again, it might be refused, or undo what someone has done since. */
export function showsAsDone(command: Command, { room, chat }: RoomAndChat): boolean {
  const me = room.members[room.you.seats[0] ?? -1];
  const member = "member" in command ? room.members.find(({ id }) => id === command.member) : undefined;
  switch (command.type) {
    case "chat":
      return chat.some(({ id }) => id === command.id);
    case "addBot":
      return room.members.some(({ name, bot }) => name === command.name && bot === command.level);
    case "addLocal":
      return room.you.seats.some((seat) => {
        const own = room.members[seat];
        return own?.local && own.name === normalizeText(command.name);
      });
    case "sit":
      return me !== undefined;
    case "ready":
      return me?.ready === command.on;
    case "voteToEnd":
      return me?.votedToEnd === command.on;
    case "vote":
      return (
        room.ending !== null ||
        room.votes.some(({ motion, yours }) => motion === command.motion && yours === command.on)
      );
    case "giveUp":
      return !me;
    case "liftRemoval":
      return !room.removed.some(({ id }) => id === command.removed);
    case "start":
      return room.stage !== "lobby";
    case "leave":
      return !me || me.left;
    case "kick":
      return !member || member.left;
    case "makeHost":
      return member?.host === true;
    case "standIn":
      return member?.standIn === true;
    case "askForSeat":
      return room.you.asking || room.you.seats.length > 0;
    case "answerRequest":
      return !room.requests.some(({ id }) => id === command.request);
    // These are harmless to send again.
    case "comeBack":
    case "list":
    case "lock":
    case "pickPortrait":
    case "rename":
    case "reorder":
    case "setOptions":
    case "setTemperament":
    case "setTimer":
    case "wait":
    case "withdrawRequest":
      return false;
  }
}

/** The unanswered submission that `next` is a second tap on, or a second answer to. */
export function rivalOf(next: Submission, waiting: Submission[]): Submission | undefined {
  if ("command" in next) {
    const last = waiting.findLast((each) => "command" in each && each.command.type === next.command.type);
    return last && asksTheSame(last, next) ? last : undefined;
  }
  // The table may already show the next turn, while the answer about this one is on its way.
  if (!next.optional) return waiting.find((each) => "move" in each && !each.optional);
  const last = waiting.findLast((each) => "move" in each && each.prompt === next.prompt);
  return last && asksTheSame(last, next) ? last : undefined;
}

export function asksTheSame(a: Submission, b: Submission): boolean {
  const asked = (each: Submission): unknown => ("move" in each ? [each.prompt, each.move] : each.command);
  return JSON.stringify(asked(a)) === JSON.stringify(asked(b));
}
