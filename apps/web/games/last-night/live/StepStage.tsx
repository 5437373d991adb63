import { leadsIn, type Story, storyIn } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { WaitingFor } from "@/features/live/WaitingFor";
import { Told } from "@/features/stage/Reveal";
import { Icon } from "@/ui/Icon";
import { Clashes } from "../show/Clash";
import { Evidence } from "../show/Evidence";
import { useCountText } from "../show/Outcome";
import { isSilent, StoryLines } from "../show/Story";
import { Suspects } from "../show/Suspects";
import { EliminationScene } from "../show/scenes";
import { Token } from "../show/Token";
import { LatestRemark } from "./LatestRemark";
import type { LiveMatch } from "./live-match";
import { LastOutcome, Pile, useRingSeats } from "./Ring";
import type { Moment } from "./useMoment";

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
      says: story && !isSilent(story) && <Said story={story} nameOf={nameOf} />,
    };
  });
  if (moment.elimination) return <EliminationScene {...moment.elimination} nameOf={nameOf} />;

  const evidence = <Evidence leads={leadsIn(moment.case)} small={moment.pileSize > 0} nameOf={nameOf} />;
  return (
    <>
      <div className="min-h-0 grow">
        <Suspects seats={seats} path={moment.path} marked={marked}>
          {step === "evidence" || step === "culpritMove" ? (
            <>
              <Icon name="moon" className="text-8xl text-candle/70" />
              <p className="text-2xl leading-snug text-balance">{t(`watching.${step}`)}</p>
            </>
          ) : moment.pileSize > 0 ? (
            <>
              <div className={moment.pileSize > 4 ? "w-64" : ""}>
                <Pile moment={moment} className="w-19" />
              </div>
              <Told when={count !== null} className="h-14">
                {count && <Token count={count} />}
              </Told>
              {evidence}
            </>
          ) : (
            <>
              <p className="text-candle">{game("evidence.title")}</p>
              {evidence}
              {step === "testimony" && round?.remarks ? (
                <LatestRemark live={live} round={round} className="min-h-24 text-left *:first:size-14" />
              ) : (
                <p className="text-muted">{game("stackLeft", { count: stackSize })}</p>
              )}
            </>
          )}
        </Suspects>
      </div>
      <div className="h-22 shrink-0">
        {clashes.length > 0 ? (
          <Clashes key={round?.claims.length} clashes={clashes} nameOf={nameOf} />
        ) : (
          <div className="flex h-full items-center justify-evenly gap-8 text-2xl *:min-w-0">
            <LastOutcome live={live} />
            {count && moment.told && <p className="text-muted">{countText(count)}</p>}
            {step === "evidence" && (
              <p className="max-w-5xl text-center leading-snug text-muted">{t("premise")}</p>
            )}
            {moment.told && <WaitingFor live={live} />}
          </div>
        )}
      </div>
    </>
  );
}

/** The less that is said, the larger it is. */
function Said({ story, nameOf }: { story: Story } & Pick<LiveMatch, "nameOf">): ReactNode {
  const { saw, placed, suspect } = story;
  const lines = [saw.length > 0, placed.length > 0, suspect !== null].filter(Boolean).length;
  const crowded = saw.length > 4 || placed.length > 2;
  const large = !crowded && lines < 3;
  return (
    <StoryLines
      story={story}
      nameOf={nameOf}
      cards={crowded ? "" : large && lines === 1 ? "text-[1.4em]" : "text-[1.25em]"}
      className={`flex-col ${large ? "text-2xl" : ""}`}
    />
  );
}
