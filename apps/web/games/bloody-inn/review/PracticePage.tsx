"use client";

import { type BloodyInn, bloodyInn, type InnEvent } from "@nightkeeper/engine/bloody-inn";
import {
  createRandom,
  isRefusal,
  itemAt,
  type Refusal,
  type Seat,
  type Seed,
  submit,
} from "@nightkeeper/engine/core";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { FrameParts, LocalFrame } from "@/features/replay/LocalFrame";
import { localMatch } from "@/features/replay/local-match";
import { PastTableRoute } from "@/features/replay/PastTableRoute";
import { type PastTable, usePastTable } from "@/features/replay/usePastTable";
import { newId } from "@/network/ids";
import { useDraft } from "@/storage/useDraft";
import { Button, IconButton, LinkButton } from "@/ui/Button";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { francs } from "../francs";
import { Match } from "../live/Match";
import { BotFailed } from "./BotFailed";
import { useBot } from "./useBot";

type Table = PastTable<BloodyInn>;
type Move = { seat: Seat; move: BloodyInn["move"] };

/** Kept on this device, so that a reload goes on with it. */
interface Attempt {
  about: string;
  seed: Seed;
  moves: Move[];
}

/** Long enough to follow what a bot did, its thinking included. */
const BOT_MS = { night: 1200, other: 350 };

/** A past match from one of its moments, against hard bots and in this page alone. */
export function PracticePage(): ReactNode {
  const query = useSearchParams();
  const within = (name: string, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(Number(query.get(name))) || 0));
  return (
    <PastTableRoute lookup={usePastTable("bloody-inn/digital", bloodyInn)}>
      {(table) => (
        <Practice
          table={table}
          at={within("at", table.states.length)}
          seat={within("seat", table.match.players.length)}
        />
      )}
    </PastTableRoute>
  );
}

/** The unseen cards are dealt afresh, as the player knows by now how they came. */
function playedOut(
  { states, entries }: Pick<Table, "states" | "entries">,
  at: number,
  { seed, moves }: Attempt,
): { state: BloodyInn["state"]; events: InnEvent[] } {
  const view = bloodyInn.view(itemAt(states, at), "spectator");
  const state = bloodyInn.resample({ ...view, mayTakeBack: null }, createRandom(seed));
  const since = moves.map(({ seat, move }) => bloodyInn.step(state, seat, move));
  const before = entries.slice(0, at).flatMap(({ events }) => events);
  return { state, events: [...before, ...since.flatMap((events) => (isRefusal(events) ? [] : events))] };
}

function Practice({ table, at, seat }: { table: Table; at: number; seat: Seat }): ReactNode {
  const t = useTranslations("bloodyInnReview.practice");
  const { states, entries, match, access } = table;
  const { bot, failed } = useBot();
  const about = `${match.id} ${at} ${seat}`;
  const fresh = useMemo((): Attempt => ({ about, seed: newId(), moves: [] }), [about]);
  const [kept, keep] = useDraft("bloody-inn.practice", fresh);
  const attempt = kept.about === about ? kept : fresh;
  const { state, events } = useMemo(
    () => playedOut({ states, entries }, at, attempt),
    [states, entries, at, attempt],
  );
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [restarting, setRestarting] = useState(false);
  const [opening, setOpening] = useState(events.length);
  const add = (move: Move): void => keep({ ...attempt, moves: [...attempt.moves, move] });

  const addForBot = useEffectEvent(add);
  useEffect(() => {
    const rival = state.inn.asked.find((each) => each !== seat);
    if (rival === undefined || !bot) return;
    // A take-back may come while it thinks.
    let current = true;
    const pause = new Promise((resolve) =>
      setTimeout(resolve, BOT_MS[state.inn.phase === "night" ? "night" : "other"]),
    );
    void Promise.all([bot.decide(bloodyInn.view(state, rival), rival, newId()), pause]).then(([decision]) => {
      if (current && decision) addForBot({ seat: rival, move: { ...decision.move, byBot: true } });
    });
    return () => {
      current = false;
    };
  }, [state, seat, bot]);

  const hint = async (): Promise<unknown> => bot?.decide(bloodyInn.view(state, seat), seat, newId());
  const shown = localMatch(table, { state, events, seat, local: { Frame: LocalFrame, hint } });
  const play = async (
    move: BloodyInn["move"],
    prompt = shown.game.prompts[0]?.id ?? "",
  ): Promise<boolean> => {
    guardAgainstDoubleTap();
    const outcome = submit(bloodyInn, state, seat, { id: "", prompt, at: 0, move });
    setRefusal(isRefusal(outcome) ? outcome : null);
    if (!isRefusal(outcome)) add({ seat, move });
    return !isRefusal(outcome);
  };
  const restart = async (): Promise<boolean> => {
    keep({ about, seed: newId(), moves: [] });
    setOpening(entries.slice(0, at).flatMap((entry) => entry.events).length);
    return true;
  };

  const review = `/bloody-inn/review?${access}&seat=${seat}`;
  const [now, real] = [state, itemAt(states, states.length - 1)].map(
    ({ inn }) => inn.result?.wealth.at(-1)?.[seat],
  );
  const above = failed ? (
    <BotFailed />
  ) : now === undefined ? (
    attempt.moves.length === 0 && <p className="text-sm leading-snug text-muted">{t("lead")}</p>
  ) : (
    <div role="status" className="panel flex flex-col gap-2 border-candle! p-3">
      <b>
        {real === undefined
          ? t("score", { now: francs(now) })
          : t("against", { now: francs(now), real: francs(real) })}
      </b>
      <div className="grid grid-cols-2 gap-2">
        <Button icon="repeat" onClick={restart}>
          {t("again")}
        </Button>
        <LinkButton href={review}>{t("back")}</LinkButton>
      </div>
    </div>
  );
  const actions = now === undefined && (
    <IconButton icon="repeat" label={t("again")} onClick={() => setRestarting(true)} />
  );
  return (
    <FrameParts value={{ back: { href: review, label: t("back") }, actions, above }}>
      <Match key={attempt.seed} live={{ ...shown, play, refusal, setRefusal, missed: opening }} />
      {restarting && (
        <ConfirmSheet
          title={t("again")}
          action={t("again")}
          onConfirm={restart}
          onClose={() => setRestarting(false)}
        >
          <p>{t("againText")}</p>
        </ConfirmSheet>
      )}
    </FrameParts>
  );
}
