import type { Seat } from "@nightkeeper/engine/core";
import { type Clash as Facts, leadsIn, storyIn } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { WaitingFor } from "@/features/live/WaitingFor";
import { Told } from "@/features/stage/Reveal";
import { Icon } from "@/ui/Icon";
import { Clash } from "../show/Clash";
import { Evidence } from "../show/Evidence";
import { useCountText } from "../show/Outcome";
import { isSilent, StoryLines } from "../show/Story";
import { Suspects } from "../show/Suspects";
import { EliminationScene } from "../show/scenes";
import { Token } from "../show/Token";
import type { LiveMatch } from "./live-match";
import { LastOutcome, Pile, useRingSeats } from "./Ring";
import type { Moment } from "./useMoment";

const CLASH_MS = 6000;

/** A step of an open case on a television. */
export function StepStage({ live, moment }: { live: LiveMatch; moment: Moment }): ReactNode {
  const t = useTranslations("lastNightLive");
  const game = useTranslations("lastNight");
  const countText = useCountText();
  const { nameOf } = live;
  const { step, stackSize } = live.game.view;
  const { count, marked, clashes } = moment;
  const round = moment.case.rounds.at(-1);
  const seats = useRingSeats(live, moment).map((place) => {
    const story = round && storyIn(round, place.seat);
    return {
      ...place,
      discards: round?.holders.find(({ seat }) => seat === place.seat)?.discards,
      says: story && !isSilent(story) && (
        <StoryLines story={story} nameOf={nameOf} cards="text-[1.3em]" className="flex-col" />
      ),
    };
  });
  if (moment.elimination) return <EliminationScene {...moment.elimination} nameOf={nameOf} />;

  const evidence = <Evidence leads={leadsIn(moment.case)} small={moment.pileSize > 0} nameOf={nameOf} />;
  const speaker = round?.claims.at(-1)?.seat;
  return (
    <>
      <div className="min-h-0 grow">
        <Suspects seats={seats} path={count?.path} marked={marked}>
          {step === "evidence" || step === "culpritMove" ? (
            <>
              <Icon name="moon" className="text-8xl text-candle/70" />
              <p className="text-2xl leading-snug text-balance">{t(`watching.${step}`)}</p>
            </>
          ) : moment.pileSize > 0 ? (
            <>
              <Pile moment={moment} className="w-19" />
              <Told when={count !== null} className="h-14">
                {count && <Token count={count} />}
              </Told>
              {evidence}
            </>
          ) : (
            <>
              <p className="text-candle">{game("evidence.title")}</p>
              {evidence}
              <p className="text-muted">{game("stackLeft", { count: stackSize })}</p>
            </>
          )}
        </Suspects>
      </div>
      <div className="h-22 shrink-0">
        {clashes.length > 0 && step !== "culpritMove" ? (
          <Clashes key={round?.claims.length} {...{ clashes, speaker, nameOf }} />
        ) : (
          <div className="flex h-full items-center justify-evenly gap-8 text-2xl *:min-w-0">
            <LastOutcome live={live} />
            {count && moment.told && <p className="text-muted">{countText(count)}</p>}
            {step === "evidence" && (
              <p className="max-w-5xl text-center leading-snug text-muted">{t("premise")}</p>
            )}
            <WaitingFor live={live} />
          </div>
        )}
      </div>
    </>
  );
}

/** One at a time, those of the latest speaker first. */
function Clashes({
  clashes,
  speaker,
  nameOf,
}: {
  clashes: Facts[];
  speaker: Seat | undefined;
  nameOf(seat: Seat): string;
}): ReactNode {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((before) => before + 1), CLASH_MS);
    return () => clearInterval(timer);
  }, []);
  const involves = ({ statements }: Facts): number => Number(statements.some(({ seat }) => seat === speaker));
  const index = turns % clashes.length;
  const clash = clashes.toSorted((a, b) => involves(b) - involves(a))[index];
  return (
    clash && (
      <Clash
        key={index}
        clash={clash}
        nameOf={nameOf}
        note={clashes.length > 1 ? `${index + 1}/${clashes.length}` : ""}
      />
    )
  );
}
