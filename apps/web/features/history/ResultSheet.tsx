import type { ShownMatch } from "@nightkeeper/api";
import { itemAt, refuse, type Seat, shortName } from "@nightkeeper/engine/core";
import { instantOf } from "@nightkeeper/engine/logged";
import type { GameId } from "@nightkeeper/engine/registry";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { deviceTimeZone } from "@/device/time-zone";
import { newId } from "@/network/ids";
import { queries, rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { useDraft } from "@/storage/useDraft";
import { Button, LinkButton } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Field } from "@/ui/Field";
import { RequestForm } from "@/ui/RequestForm";
import { Resumed } from "@/ui/Resumed";
import { Sheet } from "@/ui/Sheet";
import { useCatalogue } from "../catalogue/useCatalogue";
import { useGameText } from "../catalogue/useGameText";
import { PlaceSelect, tiedPlaces } from "../plays/PlaceSelect";
import { wallClock } from "../plays/play-draft";
import { useRoster } from "../roster/roster";
import { GameChoice } from "./GameChoice";
import { parseScore } from "./parse-score";
import { zoneOf } from "./words";

interface Row {
  /** Null for a seat that has been made anonymous. */
  name: string | null;
  score: string;
  /** Among those with the same score. */
  place: number | null;
}

const BLANK: Row = { name: "", score: "", place: null };

interface Draft {
  /** Makes sending the same result again harmless, even after a reload. */
  id: string;
  game: GameId;
  /** Null until it is changed. */
  when: string | null;
  rows: Row[];
  /** The match's rows when these were typed over them. */
  over?: Row[];
  own: Seat | null;
}

const rowsOf = ({ players }: ShownMatch): Row[] =>
  players.map(({ name, score, place }) => ({
    name,
    score: String(score ?? 0),
    place,
  }));

/** A field that was not typed over shows what the match says now, which its table may have changed. */
function followMatch(typed: Row, then: Row | undefined, now: Row | undefined): Row {
  if (!then || !now) return typed;
  const field = <Key extends keyof Row>(key: Key): Row[Key] => (typed[key] === then[key] ? now : typed)[key];
  return { name: field("name"), score: field("score"), place: field("place") };
}

/** Enters a past result, or with `match` corrects one. Only a correction's close button drops what was typed. */
export function ResultSheet({ match, onClose }: { match?: ShownMatch; onClose(): void }): ReactNode {
  const t = useTranslations("history.enter");
  const all = useTranslations();
  const request = useRequest();
  const { games, enteredByDefault } = useCatalogue();
  const { ours } = useGameText();
  const { here } = useRoster();
  const known = useId();
  const regulars = useQuery(queries.regulars.list.queryOptions()).data?.hosted ?? [];
  const [opened] = useState(() => ({ id: newId(), at: Date.now() }));
  const untouched: Draft = {
    id: opened.id,
    game: (match && ours(match.game)) ?? enteredByDefault,
    when: null,
    rows: match
      ? rowsOf(match)
      : here.length > 0 && here.length <= games[enteredByDefault].players.max
        ? here.map((name) => ({ ...BLANK, name: shortName(name) }))
        : [BLANK, BLANK, BLANK],
    own: null,
  };
  const [draft, keep, discard] = useDraft(`history.result.${match?.id ?? "new"}`, untouched);
  const [resumed, setResumed] = useState(draft !== untouched);
  const { id, game, own } = draft;
  const scored = !games[game].bySides;
  const rows = draft.rows.map((row, seat) => followMatch(row, draft.over?.[seat], untouched.rows[seat]));
  // A match's time reads here as it does on its page: where its table stood.
  const timeZone = match ? zoneOf(match) : deviceTimeZone();
  const atFirst = wallClock(match?.finishedAt ?? opened.at, timeZone);
  const when = draft.when ?? atFirst;

  const change = (changed: Partial<Draft>): void => {
    request.refuse(null);
    // An old draft may have been stored with its answer lost. Typed over, it must not replace that match.
    keep({ ...draft, rows, ...(match ? { over: untouched.rows } : { when }), ...changed, id: opened.id });
  };
  const startAgain = (): void => {
    request.refuse(null);
    discard();
    setResumed(false);
  };
  const finish = (): void => {
    discard();
    onClose();
  };
  const set = (seat: number, changed: Partial<Row>): void =>
    change({ rows: rows.with(seat, { ...itemAt(rows, seat), ...changed }) });
  const scores = rows.map(({ score }) => parseScore(score));
  const placesOf = (seat: Seat): number[] => (scored ? tiedPlaces(scores, seat, "highest") : []);
  /** Players who are level share their place until they are given others. */
  const tiePlaceOf = (seat: Seat): number | undefined =>
    placesOf(seat).find((place) => place === rows[seat]?.place) ?? placesOf(seat)[0];
  const named = rows.flatMap(({ name }, seat) => (name?.trim() ? { value: seat, label: name } : []));
  const unlinked = !match && !regulars.some(({ linked }) => linked === "you");
  const done = async (): Promise<void> => {
    const name = own === null || !unlinked ? null : rows[own]?.name;
    // The result is stored by now, and a name that could not be linked here still can be under Names.
    const invitation = name ? await rpc.regulars.invite.mutate({ name }).catch(() => null) : null;
    if (invitation && "key" in invitation) await rpc.regulars.claim.mutate(invitation).catch(() => {});
    finish();
  };

  const submit = (): unknown => {
    const players = rows.flatMap(({ name, score }, seat) =>
      `${name}${score}`.trim() === ""
        ? []
        : { name, score: scores[seat] ?? Number.NaN, tiePlace: tiePlaceOf(seat) },
    );
    const finishedAt = match && when === atFirst ? match.finishedAt : instantOf(when, timeZone);
    if (players.length === 0) return request.refuse(refuse("nameEmpty"));
    if (players.some(({ score }) => Number.isNaN(score))) return request.refuse(refuse("notAScore"));
    if (!(finishedAt > 0)) return request.refuse(refuse("notADate"));
    return request.run(
      () =>
        match
          ? rpc.history.correct.mutate({ id: match.id, finishedAt, players })
          : rpc.history.enter.mutate({ id, game, finishedAt, timeZone, players }),
      done,
    );
  };

  return (
    <Sheet title={t(match ? "correct" : "title")} onClose={match ? finish : onClose} onDismiss={onClose}>
      {resumed && <Resumed text={t("resumed")} action={t("startAgain")} onDiscard={startAgain} />}
      <RequestForm request={request} action={t("save")} onSubmit={submit}>
        {!match && <GameChoice value={game} onChange={(chosen) => change({ game: chosen })} />}
        {!match && (
          <LinkButton href="/log" icon="meeple" className="-mt-1.5">
            {t("otherGame")}
          </LinkButton>
        )}
        <Field
          type="datetime-local"
          label={t("when")}
          value={when}
          onChange={(text) => change({ when: text })}
        />
        {rows.map((row, seat) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row is its seat
          <div key={seat} className={`grid gap-x-2 ${scored ? "grid-cols-[1fr_6rem]" : ""}`}>
            <input
              className="field"
              list={known}
              autoComplete="off"
              aria-label={t("name", { seat: seat + 1 })}
              placeholder={t("name", { seat: seat + 1 })}
              disabled={row.name === null}
              value={row.name ?? all("history.anonymous")}
              onChange={({ target }) => set(seat, { name: target.value })}
            />
            <input
              hidden={!scored}
              className="field text-right"
              autoComplete="off"
              aria-label={t("scoreOf", { seat: seat + 1 })}
              placeholder={t("score")}
              value={row.score}
              onChange={({ target }) => set(seat, { score: target.value, place: null })}
            />
            {placesOf(seat).length > 0 && (
              <div className="col-span-2 mt-1 flex items-center justify-end gap-2 text-sm text-muted">
                {t("tied")}
                <PlaceSelect
                  name={row.name || t("name", { seat: seat + 1 })}
                  places={placesOf(seat)}
                  value={tiePlaceOf(seat) ?? 1}
                  onChange={(place) => set(seat, { place })}
                />
              </div>
            )}
          </div>
        ))}
        <datalist id={known}>
          {regulars.map(({ id: key, name }) => (
            <option key={key} value={name} />
          ))}
        </datalist>
        {(!match || Object.keys(match.options).length === 0) && rows.length < games[game].players.max && (
          <Button icon="plus" onClick={() => change({ rows: [...rows, BLANK] })}>
            {t("addPlayer")}
          </Button>
        )}
        {unlinked && named.length > 0 && (
          <Choice<Seat | null>
            legend={t("which")}
            className="grid-cols-2"
            options={[...named, { value: null, label: t("nobody") }]}
            value={own}
            onChange={(seat) => change({ own: seat })}
          />
        )}
      </RequestForm>
    </Sheet>
  );
}
