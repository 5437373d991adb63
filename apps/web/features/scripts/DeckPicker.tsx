import { range } from "@nightkeeper/engine/core";
import {
  copiesOf,
  type Deck,
  type DeckWarning,
  deckSize,
  deckWarnings,
  filled,
  type GameScript,
  type Role,
  resized,
  usualDeck,
} from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "@/ui/Choice";
import { Icon } from "@/ui/Icon";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";
import { colourOfSide, RoleIcon } from "./RoleIcon";
import { useWording } from "./useScripts";

/** What a table chooses before its first night. */
export interface Table {
  players: number;
  deck: Deck;
  /** Those that were changed from the script's own setting. */
  options: Record<string, boolean>;
}

/** The usual table for as many as the script allows of these. */
export function usualTable(script: GameScript, present: number): Table {
  const players = Math.max(script.players.min, Math.min(script.players.max, present));
  return { players, deck: usualDeck(script, players), options: {} };
}

export const optionsOn = (script: GameScript, { options }: Table): string[] =>
  script.options.filter(({ id, on }) => (Object.hasOwn(options, id) ? options[id] : on)).map(({ id }) => id);

interface Props {
  script: GameScript;
  table: Table;
  onChange(table: Table): void;
}

const MOST_IN_A_ROW = 8;

export function PlayerCount({ script, table, onChange }: Props): ReactNode {
  const t = useTranslations("scripts.setup");
  const { min, max } = script.players;
  const choose = (players: number): void =>
    onChange({ ...table, players, deck: resized(script, table.deck, table.players, players) });
  if (max - min >= MOST_IN_A_ROW)
    return <Stepper label={t("players")} value={table.players} {...{ min, max }} onChange={choose} />;
  return (
    <Choice
      legend={t("players")}
      options={range(max - min + 1, min).map((value) => ({ value, label: value }))}
      value={table.players}
      onChange={choose}
      className="auto-cols-fr grid-flow-col gap-1! *:px-0!"
    />
  );
}

/** A tap puts a role in or takes it out, and the roles that fill make up the number. */
export function RoleTiles({ script, table, onChange }: Props): ReactNode {
  const t = useTranslations("scripts.setup");
  const { nameOf } = useWording(script);
  const { players, deck } = table;
  const set = (role: Role, copies: number): void =>
    onChange({ ...table, deck: filled(script, players, { ...deck, [role.id]: copies }, role.id) });

  const tile = (role: Role, side: number): ReactNode => {
    const [copies, name] = [copiesOf(deck, role.id), nameOf(role)];
    const more = Math.min(role.max, copies + (role.inPairs && copies % 2 === 0 ? 2 : 1));
    return (
      <li key={role.id} className="relative">
        <button
          type="button"
          aria-pressed={copies > 0}
          aria-label={role.max > 1 ? t("copies", { name, copies }) : name}
          onClick={() => set(role, more > copies ? more : role.min)}
          style={copies > 0 ? { borderColor: colourOfSide(side) } : {}}
          className="flex size-full min-h-19 flex-col items-center justify-center gap-0.5 rounded-xl border-2 border-dashed border-line px-0.5 py-1.5 text-center text-[0.8125rem] leading-tight tracking-tight text-muted transition select-none hover:bg-raised aria-pressed:border-solid aria-pressed:bg-raised aria-pressed:font-semibold aria-pressed:text-parchment sm:min-h-24 sm:text-base"
        >
          <RoleIcon
            picture={role.picture}
            side={copies > 0 ? side : undefined}
            className={`text-3xl sm:text-4xl ${copies > 0 ? "" : "opacity-50"}`}
          />
          {name}
          {role.max > 1 && copies > 0 && (
            <span className="absolute top-1.5 right-2 text-lg leading-none text-candle">{copies}</span>
          )}
        </button>
        {role.max > 1 && copies > role.min && (
          <button
            type="button"
            aria-label={t("fewer", { name })}
            onClick={() => set(role, copies - 1)}
            className="absolute top-0 left-0 grid h-11 w-9 justify-center pt-2 text-muted hover:text-parchment"
          >
            <Icon name="minus" />
          </button>
        )}
      </li>
    );
  };

  return script.sides.map((side, index) => {
    const roles = script.roles.filter((role) => role.side === side.id);
    return (
      roles.length > 0 && (
        <section key={side.id} aria-label={nameOf(side)} className="flex flex-col gap-1.5">
          <p style={{ color: colourOfSide(index) }} className="font-semibold">
            {nameOf(side)} · {deckSize({ ...script, roles }, deck)}
          </p>
          <ul className="grid grid-cols-3 gap-1.5 sm:grid-cols-5">
            {roles.map((role) => tile(role, index))}
          </ul>
        </section>
      )
    );
  });
}

export function OptionToggles({ script, table, onChange }: Props): ReactNode {
  const { nameOf } = useWording(script);
  return script.options.map((option) => (
    <Toggle
      key={option.id}
      label={nameOf(option)}
      checked={optionsOn(script, table).includes(option.id)}
      onChange={(on) => onChange({ ...table, options: { ...table.options, [option.id]: on } })}
    />
  ));
}

/** What is unusual about a deck, in one text. */
export function useDeckWarnings(
  script: GameScript,
  { players, deck }: Pick<Table, "players" | "deck">,
): string {
  const t = useTranslations("scripts.warnings");
  const { nameOf } = useWording(script);
  const roleName = (id: string): string => nameOf(script.roles.find((role) => role.id === id));
  const textOf = (warning: DeckWarning): string => {
    switch (warning.kind) {
      case "size":
        return t("size", warning);
      case "sideSize":
        return t("sideSize", {
          ...warning,
          side: nameOf(script.sides.find(({ id }) => id === warning.side)),
        });
      case "needs":
        return t("needs", { role: roleName(warning.role), needed: roleName(warning.needed) });
      case "pairs":
        return t("pairs", { role: roleName(warning.role) });
    }
  };
  return deckWarnings(script, players, deck).map(textOf).join(" ");
}
