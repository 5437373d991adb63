import {
  checkName,
  checkPlayerCount,
  normalizeText,
  type Refusal,
  shortName,
} from "@nightkeeper/engine/core";
import { useState } from "react";
import { useDraft } from "@/storage/useDraft";
import { isAmong, useRoster } from "../roster/roster";
import { peopleAt } from "./people";
import { useMyTables } from "./useRecords";

export interface Seating {
  /** Clockwise. */
  names: string[];
  setNames(names: string[]): void;
  /** Who is here tonight, and then the people at earlier tables, latest first. */
  groups: string[][];
  /** While nobody has been seated: the last group that this game has room for. A new table starts with them. */
  lastTime: string[] | null;
  /** How many would play if it started now. */
  count: number;
  typed: string;
  setTyped(text: string): void;
  refusal: Refusal | null;
  /** Seats what was typed or tapped. Returns all the names, or null when it was refused. */
  add(text: string): string[] | null;
  /** The names to play with, counting one that is still in the box; null when they will not do. */
  confirm(): string[] | null;
  /** Forgets the list, once a table has it. */
  discard(): void;
}

/** The list survives a reload. With `at` it changes a table's players, and otherwise it is a new table's, which starts with tonight's people if it has room for them all. */
export function useSeating(
  players: { min: number; max: number },
  at?: { table: string; seated: string[] },
): Seating {
  const seated = at?.seated ?? [];
  const here = useRoster().here.map(shortName);
  const [draft, keep, discard] = useDraft(`seats.${at?.table ?? `${players.min}-${players.max}`}`, {
    seated,
    names: at || here.length > players.max ? seated : here,
  });
  // A list that was typed over other seats would undo whatever has changed them.
  const names = draft.seated.join("\n") === seated.join("\n") ? draft.names : seated;
  const setNames = (list: string[]): void => keep({ seated, names: list });
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  const earlier = useMyTables()
    .sort((a, b) => b.updatedAt - a.updatedAt)
    .map(peopleAt);
  const groups = [here, ...earlier];
  const fits = (people: string[]): boolean => checkPlayerCount(people.length, players) === null;
  const lastTime =
    (names.length === 0 &&
      earlier.find(
        (people) => fits(people) && (here.length === 0 || people.every((name) => isAmong(here, name))),
      )) ||
    null;

  const add = (text: string): string[] | null => {
    // People paste a whole list as readily as they type one name.
    const listed = normalizeText(text).split(/[,、]/).map(normalizeText).filter(Boolean);
    const all = [...names];
    for (const name of listed.length > 0 ? listed : [""]) {
      const refused =
        checkName(name, all) ?? checkPlayerCount(Math.max(players.min, all.length + 1), players);
      setRefusal(refused);
      if (refused) return null;
      all.push(name);
    }
    setNames(all);
    if (text === typed) setTyped("");
    return all;
  };
  const confirm = (): string[] | null => {
    const all = normalizeText(typed) ? add(typed) : (!at && lastTime) || names;
    if (!all) return null;
    const refused = checkPlayerCount(all.length, players);
    setRefusal(refused);
    return refused ? null : all;
  };
  return {
    names,
    groups,
    lastTime,
    count: Math.max(players.min, (lastTime ?? names).length),
    typed,
    refusal,
    add,
    confirm,
    discard,
    setNames(list) {
      setNames(list);
      setRefusal(null);
    },
    setTyped(text) {
      setTyped(text);
      setRefusal(null);
    },
  };
}
