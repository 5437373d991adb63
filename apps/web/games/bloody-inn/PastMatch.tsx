import type { Replay } from "@nightkeeper/api";
import type { LedgerEvent } from "@nightkeeper/engine/bloody-inn";
import {
  HAS_LENGTHS,
  type InnEvent,
  type LedgerMove,
  type Purse,
  RULE_SETS,
  STANDARD_INN,
  switchesFor,
} from "@nightkeeper/engine/bloody-inn";
import { type Actor, itemAt, movesThatStood, range, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isReplayOf, type PastMatchProps } from "@/features/history/game-views";
import { PastResult } from "@/features/history/PastResult";
import { ReplayPlayer } from "@/features/history/ReplayPlayer";
import { SeatMark } from "@/ui/SeatMark";
import { Tally, Track } from "./Innkeeper";
import { BreakdownLines, WealthChart } from "./InnResult";
import { useDescribe } from "./ledger/useDescribe";
import { EventLines } from "./live/Log";

type PastEvent = InnEvent | LedgerEvent;

export function PastMatch({ match, replay, nameOf }: PastMatchProps): ReactNode {
  const t = useTranslations("bloodyInn");
  const { options, decidedBy, players } = match;
  const ruleSet = RULE_SETS.find((name) => name === options.ruleSet);
  const notes = [
    ruleSet !== undefined && t(`ruleSets.${ruleSet}.name`),
    ruleSet !== undefined &&
      HAS_LENGTHS[ruleSet] &&
      t(options.length === "long" ? "ruleSets.long" : "ruleSets.short"),
    ...(["unlimitedWealth", "lodgeInRoomOrder"] as const).map(
      (name) => options[name] === true && t(`ruleSets.${name}`),
    ),
    decidedBy === "buried" && t("final.decidedBy.buried"),
    match.kind === "solo" && !players[0]?.won && t("final.caught"),
  ];
  const wealth = players.map(({ details }) => details?.wealth ?? []);
  return (
    <>
      <PastResult
        match={match}
        nameOf={nameOf}
        notes={notes}
        detailOf={({ details }) => details?.breakdown && <BreakdownLines breakdown={details.breakdown} />}
      />
      <div className="flex flex-col gap-4">
        {wealth.every(({ length }) => length === wealth[0]?.length) && (
          <WealthChart bySeat={wealth} nameOf={nameOf} />
        )}
        {replay && ruleSet && (
          <InnReplay
            replay={replay}
            startingCash={switchesFor({ ...STANDARD_INN, ruleSet }, replay.seats).startingCash}
            nameOf={nameOf}
          />
        )}
      </div>
    </>
  );
}

interface Step {
  actor: Actor;
  /** What a facilitator entered. A live table's events speak for themselves. */
  entered?: LedgerMove | undefined;
  events: PastEvent[];
  lines: InnEvent[];
}

function stepsOf(replay: Replay): Step[] {
  if (isReplayOf(replay, "bloody-inn/ledger"))
    return replay.entries.map(({ actor, move, events }) => ({
      actor,
      entered: move,
      events,
      lines: events.filter((event) => event.type === "payment"),
    }));
  return isReplayOf(replay, "bloody-inn/digital")
    ? replay.entries.map(({ actor, events }) => ({ actor, events, lines: events }))
    : [];
}

function InnReplay({
  replay,
  startingCash,
  nameOf,
}: {
  replay: Replay;
  startingCash: number;
  nameOf(seat: Seat): string;
}): ReactNode {
  const t = useTranslations("bloodyInn");
  const describe = useDescribe(nameOf);
  const steps = movesThatStood(stepsOf(replay), "takenBack").filter(({ events }) => events.length > 0);
  const pursesAfter = (step: number): Purse[] => {
    let purses = range(replay.seats).map(() => ({ cash: startingCash, checks: 1 }));
    for (const event of steps.slice(0, step + 1).flatMap(({ events }) => events)) {
      if (event.type === "payment") purses[event.seat] = event.balance;
      else if (event.type === "recomputed") purses = [...event.purses];
    }
    return purses;
  };
  return (
    <ReplayPlayer steps={steps.length}>
      {(step) => {
        const { entered, lines } = itemAt(steps, step);
        return (
          <>
            {pursesAfter(step).map((purse, seat) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a purse is its seat's
              <div key={seat} className="grid grid-cols-[auto_minmax(0,2fr)_3fr_auto] items-center gap-2">
                <SeatMark seat={seat} />
                <b className="text-sm leading-tight">{nameOf(seat)}</b>
                <Track seat={seat} cash={purse.cash} />
                <Tally icon="check10" count={purse.checks} label={t("checks", { count: purse.checks })} />
              </div>
            ))}
            <div
              aria-live="polite"
              className="flex min-h-24 flex-col gap-1 border-t border-line/60 pt-2 text-sm"
            >
              {entered && <b>{describe(entered)}</b>}
              <EventLines events={lines} nameOf={nameOf} />
            </div>
          </>
        );
      }}
    </ReplayPlayer>
  );
}
