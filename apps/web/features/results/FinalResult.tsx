import { type MatchResult, range, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import { useVoice } from "../narrator/useVoice";
import { type Beat, useStaging } from "../stage/useStaging";
import { useVenue } from "../stage/venue";
import { type Award, Honours } from "./Honours";
import { Podium } from "./Podium";
import { Standings } from "./Standings";

interface Props {
  result: MatchResult;
  /** Turns the places over one by one, last first, and announces the winner. */
  staged: boolean;
  /** Stages it without a voice, where another device does the speaking. */
  silent?: boolean | undefined;
  /** What set the winner apart. */
  decision: string;
  /** Replaces the winner's name, as for a solo game. */
  headline?: string | undefined;
  /** Goes under the places. */
  footnote?: string | false;
  /** The most telling first. */
  awards?: Award[];
  nameOf(seat: Seat): string;
  scoreOf(score: number): string;
  detailOf?(seat: Seat): ReactNode;
  /** The same in a few words, for a podium. */
  briefOf?(seat: Seat): ReactNode;
  /** What can be done next. */
  children: ReactNode;
}

const BETWEEN_PLACES_MS = 1800;

/** The first two places turn over together, or the second would give the first away. */
const beatsFor = (places: number): Beat[] =>
  range(Math.max(1, places - 1)).map((beat, _, all) => ({
    afterMs: beat === 0 ? BETWEEN_PLACES_MS / 2 : BETWEEN_PLACES_MS,
    sound: beat === all.length - 1 ? "fanfare" : "turn",
  }));

export function FinalResult(props: Props): ReactNode {
  const { result, silent, decision, headline, footnote, awards = [], children, nameOf, scoreOf } = props;
  const t = useTranslations("common");
  const voice = useVoice();
  const { onStage } = useVenue();
  const { standings } = result;
  const [staged] = useState(props.staged);
  const winners = standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const names = winners.map(nameOf).join(", ");
  const { reached, done, hurry } = useStaging(beatsFor(standings.length), staged);

  const announce = useEffectEvent(() => {
    if (!staged || silent || headline) return;
    voice.say(winners.length > 1 ? { id: "sharedWin" } : { id: "winner", values: { name: names } });
  });
  useEffect(() => {
    if (done) announce();
  }, [done]);

  const places = { standings, nameOf, scoreOf, shown: done ? standings.length : reached, counts: staged };
  const why =
    done && `${decision} ${result.stoppedEarly && winners.length > 0 ? t("final.stoppedEarly") : ""}`;
  const next = done ? children : <Button onClick={hurry}>{t("showAll")}</Button>;
  // Several long names fill a television's line, and they stand on the podium anyway.
  const won =
    onStage && winners.length > 1 && names.length > 20
      ? t("final.shared")
      : t("final.winners", { names, count: winners.length });
  const title = done ? (headline ?? won) : t("final.counting");

  if (onStage)
    return (
      <div className="flex min-h-0 grow flex-col justify-center gap-2 pb-3">
        <div aria-live="polite" className="text-center">
          <h1 className="text-[2.8rem] leading-none">{title}</h1>
          <p className="mt-1 min-h-6 text-muted">{why}</p>
        </div>
        {standings.length > 0 && (
          <div className="min-h-0 grow">
            <Podium {...places} briefOf={props.briefOf} />
          </div>
        )}
        <div className="h-20 shrink-0">{done && <Honours awards={awards} nameOf={nameOf} />}</div>
        <div className="flex h-12 shrink-0 items-center justify-center gap-4 *:min-h-12! *:text-show!">
          {footnote && <p className="sr-only">{footnote}</p>}
          {next}
        </div>
      </div>
    );
  return (
    <div
      className={`grid grow content-center items-center gap-4 py-3 ${standings.length > 0 ? "wide:grid-cols-2 wide:gap-x-12" : "mx-auto w-full max-w-xl"}`}
    >
      <div aria-live="polite" className="flex flex-col items-center gap-2 text-center wide:self-end">
        <span className="flex h-20 items-center -space-x-4 wide:h-32">
          {done && winners.length > 0 ? (
            winners.map((seat) => (
              <SeatMark
                key={seat}
                seat={seat}
                className="size-20 animate-enter ring-4 ring-candle wide:size-32"
              />
            ))
          ) : (
            <Icon name={done ? "candle" : "hourglass"} className="text-5xl text-candle wide:text-8xl" />
          )}
        </span>
        <h1 className={done && names.length > 10 ? "text-3xl wide:text-4xl" : "text-4xl wide:text-6xl"}>
          {title}
        </h1>
        <p className="min-h-6 text-muted wide:text-xl">{why}</p>
      </div>
      {standings.length > 0 && (
        <div className="flex flex-col gap-2 wide:row-span-2">
          <Standings {...places} detailOf={props.detailOf} />
          {footnote && <p className="text-center text-sm text-muted wide:text-lg">{footnote}</p>}
        </div>
      )}
      <div className="flex flex-col gap-2 wide:self-start">
        {next}
        {done && <Honours awards={awards} nameOf={nameOf} />}
      </div>
    </div>
  );
}
