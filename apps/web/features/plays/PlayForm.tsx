import type { PlayInput } from "@nightkeeper/api";
import { isRefusal, itemAt, type Refusal } from "@nightkeeper/engine/core";
import { isScored, type WonBy } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { deviceTimeZone } from "@/device/time-zone";
import { useRefusalText } from "@/i18n/useRefusalText";
import { useRequest } from "@/network/useRequest";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { Choice, PICKABLE } from "@/ui/Choice";
import { Notice } from "@/ui/Notice";
import { portraitsOfNames, rememberPortraits } from "../companion/portraits";
import { GamePicker } from "./GamePicker";
import { Keypad } from "./Keypad";
import { known } from "./known";
import { AddPeople } from "./People";
import { PlayDetails } from "./PlayDetails";
import { type Extras, PlayerRows } from "./PlayerRows";
import {
  blankRow,
  inputOfDraft,
  outcomesOfDraft,
  type PlayDraft,
  type PlayerRow,
  withTeams,
} from "./play-draft";

interface Props {
  draft: PlayDraft;
  onChange(draft: PlayDraft): void;
  /** Resolves to why the play was not taken, if so. */
  onSave(play: PlayInput): Promise<Refusal | null>;
}

const fitted = (rows: PlayerRow[], wonBy: WonBy): PlayerRow[] =>
  wonBy === "teams" ? withTeams(rows, known.get().teams) : rows;

/** People keep the faces that the form showed them with. */
function withFaces(draft: PlayDraft): PlayDraft {
  const names = draft.rows.map(({ name }) => name ?? "");
  const portraits = portraitsOfNames(names);
  rememberPortraits(names, portraits);
  return {
    ...draft,
    rows: draft.rows.map((row, seat) => ({ ...row, portrait: row.portrait ?? portraits[seat] })),
  };
}

/** A game, who played it and how it came out. */
export function PlayForm({ draft, onChange, onSave }: Props): ReactNode {
  const t = useTranslations("plays");
  const refusalText = useRefusalText();
  const request = useRequest();
  const [active, setActive] = useState<number | null>(null);
  const [asked, ask] = useState<Partial<Extras>>({});
  const { rows, wonBy, game } = draft;
  const scored = isScored(wonBy);
  const extras: Extras = {
    scores: asked.scores ?? rows.some(({ score }) => score !== ""),
    roles: asked.roles ?? rows.some(({ role }) => role !== ""),
    byHand: asked.byHand ?? rows.some(({ won, rank }) => (scored ? won : rank !== null)),
  };

  const change = (changed: Partial<PlayDraft>): void => {
    request.refuse(null);
    onChange({ ...draft, ...changed });
  };
  const undecided = (list: PlayerRow[]): PlayerRow[] =>
    list.map((row) => ({ ...row, won: false, rank: null }));
  const wonAs = (way: WonBy): Partial<PlayDraft> =>
    way === wonBy ? {} : { wonBy: way, lost: false, rows: fitted(undecided(rows), way) };
  /** What is switched off is no longer part of the play. */
  const changeExtras = (changed: Partial<Extras>): void => {
    ask({ ...asked, ...changed });
    setActive(null);
    const cleared = {
      ...(changed.scores === false && { score: "" }),
      ...(changed.roles === false && { role: "" }),
    };
    change({
      rows: (changed.byHand === false ? undecided(rows) : rows).map((row) => ({ ...row, ...cleared })),
    });
  };
  const save = (): unknown => {
    setActive(null);
    const play = inputOfDraft(withFaces(draft), Date.now(), deviceTimeZone());
    return isRefusal(play) ? request.refuse(play) : request.run(() => onSave(play));
  };

  const outcomes = outcomesOfDraft(draft);
  const winners = rows.flatMap(({ name }, seat) => (outcomes[seat]?.won ? (name ?? t("anonymous")) : []));
  const typing = active !== null && (scored || extras.scores) ? rows[active] : undefined;
  return (
    <>
      <div
        className="flex flex-col gap-3"
        onFocusCapture={({ target }) =>
          target.matches("input:not([data-score-field]), textarea") && setActive(null)
        }
      >
        <GamePicker
          game={game}
          onChange={(chosen) => change({ game: chosen, ...(chosen && wonAs(chosen.wonBy)) })}
        />
        {game && (
          <>
            <PlayerRows
              draft={draft}
              extras={extras}
              active={active}
              onActive={setActive}
              onChange={(list) => change({ rows: list })}
            />
            {wonBy === "teams" && rows.length > 0 && (
              <WinningTeam rows={rows} onChange={(list) => change({ rows: list })} />
            )}
            {wonBy === "together" && (
              <Choice
                legend={t("together.legend")}
                options={[true, false].map((value) => ({
                  value,
                  label: t(value ? "together.won" : "together.lost"),
                }))}
                value={winners.length > 0 ? true : draft.lost ? false : undefined}
                onChange={(won) => change({ lost: !won, rows: rows.map((row) => ({ ...row, won })) })}
              />
            )}
            {!draft.sheet && (
              <AddPeople
                present={rows.map(({ name }) => name)}
                onAdd={(names) =>
                  change({ namedAt: undefined, rows: fitted([...rows, ...names.map(blankRow)], wonBy) })
                }
              />
            )}
            <PlayDetails
              draft={draft}
              extras={extras}
              onChange={change}
              onWonBy={(way) => change(wonAs(way))}
              onExtras={changeExtras}
            />
          </>
        )}
      </div>
      {game && (
        <ActionBar className="-mb-6">
          <Notice>{refusalText(request.refusal)}</Notice>
          {typing && active !== null && (
            <Keypad
              label={typing.name ?? t("anonymous")}
              value={typing.score}
              onChange={(score) =>
                change({
                  rows: rows.with(active, {
                    ...itemAt(rows, active),
                    score,
                    rank: scored ? null : typing.rank,
                  }),
                })
              }
              onDone={() => setActive(null)}
            />
          )}
          <Button
            look="main"
            aria-disabled={request.pending}
            onClick={save}
            className="mx-auto w-full max-w-lg"
          >
            <span className="min-w-0">
              {t("save")}
              {wonBy !== "together" && (
                <span className="block truncate text-sm font-normal">
                  {winners.length > 0 ? t("winners", { names: winners.join(", ") }) : t("noWinner")}
                </span>
              )}
            </span>
          </Button>
        </ActionBar>
      )}
    </>
  );
}

/** More than one can be chosen where there are more than two. */
function WinningTeam({
  rows,
  onChange,
}: {
  rows: PlayerRow[];
  onChange(rows: PlayerRow[]): void;
}): ReactNode {
  const t = useTranslations("plays");
  const teams = [...new Set(rows.map(({ team }) => team))].sort();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-muted">{t("winningTeam")}</legend>
      <div className="flex flex-wrap gap-1.5 *:grow">
        {teams.map((team) => {
          const won = rows.some((row) => row.team === team && row.won);
          const pick = (): void =>
            onChange(
              rows.map((row) => ({
                ...row,
                rank: null,
                won: row.team === team ? !won : teams.length > 2 && row.won,
              })),
            );
          return (
            <button key={team} type="button" aria-pressed={won} onClick={pick} className={PICKABLE}>
              {t("team", { team })}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
