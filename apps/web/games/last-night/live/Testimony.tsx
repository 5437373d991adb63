import { type PublicRound, storyIn } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Bubble } from "@/features/stage/Bubble";
import { SeatMark } from "@/ui/SeatMark";
import { Chips } from "../show/Chips";
import { Clashes } from "../show/Clash";
import { isSilent, StoryLines } from "../show/Story";
import { useClaimText } from "../useClaimText";
import type { LiveMatch } from "./live-match";
import type { Moment } from "./useMoment";
import { remarksBy, useRemarkText } from "./useRemarkText";

/** On a player's own screen: what cannot be true, and then the claims by round, latest first. */
export function Testimony({ moment, live }: { moment: Moment; live: LiveMatch }): ReactNode {
  const { nameOf } = live;
  const t = useTranslations();
  const { cardsText } = useClaimText(nameOf);
  const rounds = moment.case.rounds
    .map((round, index) => ({ round, index }))
    .filter(({ round }) => round.holders.some(({ discards }) => discards !== null));
  if (rounds.length === 0) return null;
  return (
    <section
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      aria-label={t("lastNightLive.board")}
      className="relative flex flex-col gap-2 text-sm *:shrink-0 wide:min-h-0 wide:overflow-y-auto wide:text-base"
    >
      <Clashes key={moment.case.rounds.at(-1)?.claims.length} clashes={moment.clashes} nameOf={nameOf} />
      {rounds.toReversed().map(({ round, index }) => {
        const past = index < moment.case.rounds.length - 1;
        return (
          <div key={index} className="panel px-2.5 py-1.5">
            <h2 className="mb-1 flex items-center gap-2 font-sans font-bold text-candle">
              <span className="mr-auto">{t("lastNightLive.round", { round: index + 1 })}</span>
              {past && round.pile && round.count && (
                <>
                  <span className="sr-only">
                    {t("lastNight.count.pile", { cards: cardsText(round.pile) })}
                  </span>
                  <Chips cards={round.pile} />
                  <span className="font-normal text-muted">{t(`lastNight.fields.${round.count.field}`)}</span>
                  {round.count.marked !== null && (
                    <span
                      role="img"
                      aria-label={t("lastNight.marking.marked", { name: nameOf(round.count.marked) })}
                      className="flex"
                    >
                      <SeatMark seat={round.count.marked} />
                    </span>
                  )}
                </>
              )}
            </h2>
            <Speakers round={round} live={live} />
          </div>
        );
      })}
    </section>
  );
}

function Speakers({ round, live }: { round: PublicRound; live: LiveMatch }): ReactNode {
  const { nameOf, room } = live;
  const temperaments = useTranslations("live.temperaments");
  const remarkText = useRemarkText(live);
  const t = useTranslations("lastNight");
  return (
    <ul className="flex flex-col gap-1">
      {round.holders.map(({ seat, discards }) => {
        const story = storyIn(round, seat);
        const remarks = remarksBy(round, seat).map((remark) => remarkText(seat, remark));
        const temperament = room.members[seat]?.temperament;
        return (
          <li key={seat} className="flex items-center gap-2">
            <span className="w-[28%] shrink-0 text-right leading-tight">
              <b className="block">{nameOf(seat)}</b>
              <span className="text-xs text-muted">
                {temperament && <span className="block">{temperaments(`${temperament}.name`)}</span>}
                {discards !== null && t("discards", { count: discards })}
              </span>
            </span>
            <SeatMark seat={seat} className="mr-1 size-8" />
            {(!isSilent(story) || remarks.length > 0) && (
              <Bubble seat={seat} tail="left">
                <StoryLines story={story} nameOf={nameOf} className="flex-wrap" />
                {[...new Set(remarks)].map((remark) => (
                  <p key={remark} data-remark className="leading-snug text-candle">
                    {remark}
                  </p>
                ))}
              </Bubble>
            )}
          </li>
        );
      })}
    </ul>
  );
}
