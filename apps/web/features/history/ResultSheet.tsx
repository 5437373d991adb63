import type { ShownMatch } from "@nightkeeper/api";
import { PLAYERS as INN_PLAYERS } from "@nightkeeper/engine/bloody-inn";
import { countOf, itemAt, refuse, type Seat } from "@nightkeeper/engine/core";
import { PLAYERS as LAST_NIGHT_PLAYERS } from "@nightkeeper/engine/last-night";
import type { GameId } from "@nightkeeper/engine/registry";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { newId } from "@/lib/ids";
import { queries, rpc } from "@/lib/rpc";
import { deviceTimeZone } from "@/lib/time-zone";
import { useRequest } from "@/lib/useRequest";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Field } from "@/ui/Field";
import { RequestForm } from "@/ui/RequestForm";
import { Sheet } from "@/ui/Sheet";
import { Toggle } from "@/ui/Toggle";
import { GameChoice } from "./GameChoice";
import { parseScore } from "./parse-score";

const SEATS = { "last-night": LAST_NIGHT_PLAYERS, "bloody-inn": INN_PLAYERS };

interface Row {
  /** Null for a seat that has been made anonymous. */
  name: string | null;
  score: string;
  winsTie: boolean;
}

const BLANK: Row = { name: "", score: "", winsTie: false };
const localTime = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** Enters a past result, or with `match` corrects one. */
export function ResultSheet({ match, onClose }: { match?: ShownMatch; onClose(): void }): ReactNode {
  const t = useTranslations("history.enter");
  const all = useTranslations();
  const request = useRequest();
  const known = useId();
  const regulars = useQuery(queries.regulars.list.queryOptions()).data?.hosted ?? [];
  const [id] = useState(newId);
  const [own, setOwn] = useState<Seat | null>(null);
  const [game, setGame] = useState<GameId>(match?.game ?? "bloody-inn");
  const [when, setWhen] = useState(localTime(match?.finishedAt ?? Date.now()));
  const [rows, setRows] = useState<Row[]>(
    match?.players.map(({ name, score, place }) => ({
      name,
      score: String(score),
      winsTie: place === 1 && match.players.some((other) => other.score === score && other.place > 1),
    })) ?? [BLANK, BLANK, BLANK],
  );
  const set = (seat: number, change: Partial<Row>): void =>
    setRows(rows.with(seat, { ...itemAt(rows, seat), ...change }));
  const scores = rows.map(({ score }) => parseScore(score));
  const top = Math.max(...scores.map((score) => score ?? Number.NEGATIVE_INFINITY));

  const isTiedForFirst = (seat: Seat): boolean => scores[seat] === top && countOf(scores, top) > 1;
  const named = rows.flatMap(({ name }, seat) => (name?.trim() ? { value: seat, label: name } : []));
  const unlinked = !match && !regulars.some(({ linked }) => linked === "you");
  const done = async (): Promise<void> => {
    const name = own === null ? null : rows[own]?.name;
    // The result is stored by now, and a name that could not be linked here still can be under Names.
    const invitation = name ? await rpc.regulars.invite.mutate({ name }).catch(() => null) : null;
    if (invitation && "key" in invitation) await rpc.regulars.claim.mutate(invitation).catch(() => {});
    onClose();
  };

  const submit = (): unknown => {
    const players = rows.flatMap(({ name, score, winsTie }, seat) =>
      `${name}${score}`.trim() === ""
        ? []
        : { name, score: scores[seat] ?? Number.NaN, winsTie: isTiedForFirst(seat) ? winsTie : undefined },
    );
    const finishedAt =
      match && when === localTime(match.finishedAt) ? match.finishedAt : new Date(when).getTime();
    if (players.length === 0) return request.refuse(refuse("nameEmpty"));
    if (players.some(({ score }) => Number.isNaN(score))) return request.refuse(refuse("notAScore"));
    if (!(finishedAt > 0)) return request.refuse(refuse("notADate"));
    const timeZone = deviceTimeZone();
    return request.run(
      () =>
        match
          ? rpc.history.correct.mutate({ id: match.id, finishedAt, players })
          : rpc.history.enter.mutate({ id, game, finishedAt, timeZone, players }),
      done,
    );
  };

  return (
    <Sheet title={t(match ? "correct" : "title")} onClose={onClose}>
      <RequestForm request={request} action={t("save")} onSubmit={submit}>
        {!match && <GameChoice value={game} onChange={setGame} />}
        <Field type="datetime-local" label={t("when")} value={when} onChange={setWhen} />
        {rows.map((row, seat) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row is its seat
          <div key={seat} className="grid grid-cols-[1fr_6rem] gap-x-2">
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
              className="field text-right"
              autoComplete="off"
              aria-label={t("scoreOf", { seat: seat + 1 })}
              placeholder={t("score")}
              value={row.score}
              onChange={({ target }) => set(seat, { score: target.value })}
            />
            {isTiedForFirst(seat) && (
              <div className="col-span-2">
                <Toggle
                  label={t("winsTie")}
                  checked={row.winsTie}
                  onChange={(winsTie) => set(seat, { winsTie })}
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
        {(!match || Object.keys(match.options).length === 0) && rows.length < SEATS[game].max && (
          <Button icon="plus" onClick={() => setRows([...rows, BLANK])}>
            {t("addPlayer")}
          </Button>
        )}
        {unlinked && named.length > 0 && (
          <Choice<Seat | null>
            legend={t("which")}
            className="grid-cols-2"
            options={[...named, { value: null, label: t("nobody") }]}
            value={own}
            onChange={setOwn}
          />
        )}
      </RequestForm>
    </Sheet>
  );
}
