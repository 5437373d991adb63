import { itemAt, range } from "@nightkeeper/engine/core";
import { isScored, PLAY_LIMITS, readScore } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { usePreference } from "@/storage/preference";
import { IconButton } from "@/ui/Button";
import { PICKABLE } from "@/ui/Choice";
import { Face } from "@/ui/Face";
import { Icon } from "@/ui/Icon";
import { knownFaces, portraitsOfNames } from "../companion/portraits";
import { ScoreField } from "./Keypad";
import { PlaceSelect, tiedPlaces } from "./PlaceSelect";
import { outcomesOfDraft, type PlayDraft, type PlayerRow } from "./play-draft";

/** What the rows ask for, beside what the way of winning needs. */
export interface Extras {
  scores: boolean;
  roles: boolean;
  /** Winners in a game of scores, and places in a game without. */
  byHand: boolean;
}

interface Props {
  draft: PlayDraft;
  extras: Extras;
  active: number | null;
  onActive(seat: number | null): void;
  onChange(rows: PlayerRow[]): void;
}

/** One more than are in use, so that a third side is a tap away. */
function nextTeam(rows: PlayerRow[], seat: number): string {
  const others = new Set(rows.flatMap(({ team }, other) => (other === seat ? [] : team)));
  const teams = range(Math.min(26, Math.max(2, others.size + 1))).map((index) =>
    String.fromCharCode(65 + index),
  );
  return itemAt(teams, (teams.indexOf(itemAt(rows, seat).team) + 1) % teams.length);
}

const TEAM_COLOURS = ["bg-[#7fc4e8]!", "bg-[#f2766b]!", "bg-[#93d39a]!", "bg-[#c6a8f0]!", "bg-[#f0b64f]!"];

export function PlayerRows({ draft, extras, active, onActive, onChange }: Props): ReactNode {
  const t = useTranslations("plays");
  const { rows, wonBy, sheet } = draft;
  const names = rows.map(({ name }) => name ?? t("anonymous"));
  const portraits = portraitsOfNames(names, usePreference(knownFaces));
  const outcomes = outcomesOfDraft(draft);
  const scores = rows.map(({ score }) => readScore(score));
  const scored = isScored(wonBy);
  const set = (seat: number, change: Partial<PlayerRow>): void =>
    onChange(rows.with(seat, { ...itemAt(rows, seat), ...change }));

  const placesOf = (seat: number): number[] => {
    if (wonBy === "highest" || wonBy === "lowest")
      return active === null && !extras.byHand ? tiedPlaces(scores, seat, wonBy) : [];
    return wonBy === "none" && extras.byHand ? range(rows.length, 1) : [];
  };
  /** The others keep the places that they show, and a place alone decides who has won. */
  const setPlace = (seat: number, rank: number): void =>
    onChange(
      rows.map((row, other) => ({
        ...row,
        won: false,
        rank: other === seat ? rank : (row.rank ?? itemAt(outcomes, other).place),
      })),
    );
  const setTeam = (seat: number): void => {
    const team = nextTeam(rows, seat);
    set(seat, { team, won: rows.some((row) => row.team === team && row.won) });
  };
  const crowned = scored ? extras.byHand || rows.length === 1 : wonBy === "none" && !extras.byHand;

  return (
    <ul aria-label={t("people.list")} className="flex flex-col gap-1.5 empty:hidden">
      {rows.map((row, seat) => {
        const [name, { won, place }, places] = [itemAt(names, seat), itemAt(outcomes, seat), placesOf(seat)];
        return (
          <li
            // biome-ignore lint/suspicious/noArrayIndexKey: a row is its seat, and several can be anonymous
            key={seat}
            className={`flex flex-wrap items-center gap-1.5 rounded-2xl border py-1 pl-1.5 ${won ? "border-candle bg-[#3d2b12]" : "border-transparent bg-raised"}`}
          >
            <Face portrait={row.portrait ?? itemAt(portraits, seat)} className="size-9" />
            <b className="min-w-0 flex-1 leading-tight">{name}</b>
            {places.length > 0 && (
              <PlaceSelect
                name={name}
                places={places}
                value={places.includes(row.rank ?? 0) ? (row.rank ?? place) : place}
                onChange={(rank) => setPlace(seat, rank)}
              />
            )}
            {wonBy === "teams" && (
              <button
                type="button"
                aria-label={t("teamOf", { name, team: row.team })}
                onClick={() => setTeam(seat)}
                className={`${PICKABLE} w-11 shrink-0 text-ink ${TEAM_COLOURS[(row.team.charCodeAt(0) - 65) % TEAM_COLOURS.length] ?? "bg-parchment!"}`}
              >
                {row.team}
              </button>
            )}
            {crowned && (
              <button
                type="button"
                aria-label={t("hasWon", { name })}
                aria-pressed={won}
                onClick={() =>
                  onChange(
                    rows.map((each, other) => ({
                      ...each,
                      won: other === seat ? !won : each.won,
                      rank: scored ? each.rank : null,
                    })),
                  )
                }
                className={`${PICKABLE} w-11 shrink-0 bg-ground text-xl`}
              >
                <Icon name="host" />
              </button>
            )}
            {(scored || extras.scores) && (
              <ScoreField
                label={t("scoreOf", { name })}
                placeholder={t("score")}
                value={row.score}
                active={active === seat}
                onFocus={() => onActive(seat)}
                onChange={(score) => set(seat, { score, rank: scored ? null : row.rank })}
                className="min-h-11! w-19! shrink-0 placeholder:text-sm placeholder:font-normal"
              />
            )}
            {sheet ? (
              <span />
            ) : (
              <IconButton
                icon="close"
                label={t("people.remove", { name })}
                className="-ml-1.5 text-sm!"
                onClick={() => {
                  onActive(null);
                  onChange(rows.toSpliced(seat, 1));
                }}
              />
            )}
            {extras.roles && (
              <input
                className="field mr-1.5 mb-0.5 min-h-11! basis-[calc(100%-0.375rem)]"
                aria-label={t("roleOf", { name })}
                placeholder={t("role")}
                maxLength={PLAY_LIMITS.label}
                value={row.role}
                onFocus={() => onActive(null)}
                onChange={({ target }) => set(seat, { role: target.value })}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
