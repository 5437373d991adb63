import type { MatchResult, Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { useKeys } from "@/ui/useKeys";
import { useVoice } from "../narrator/useVoice";
import { Standings } from "./Standings";
import { useStagedReveal } from "./useStagedReveal";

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
  nameOf(seat: Seat): string;
  scoreOf(score: number): string;
  detailOf?(seat: Seat): ReactNode;
  /** What can be done next. */
  children: ReactNode;
}

export function FinalResult({
  result,
  staged,
  silent,
  decision,
  headline,
  footnote,
  children,
  ...rows
}: Props): ReactNode {
  const t = useTranslations("common");
  const voice = useVoice();
  const { standings } = result;
  const winners = standings.filter(({ place }) => place === 1).map(({ seat }) => rows.nameOf(seat));
  // The first two places turn over together, or the second would give the first away.
  const { shown, done, showAll } = useStagedReveal(Math.max(1, standings.length - 1), staged);
  useKeys(done ? {} : { " ": showAll, ArrowRight: showAll });

  const announce = useEffectEvent(() => {
    if (!staged || silent || headline) return;
    voice.chime("openEyes");
    voice.say(winners.length > 1 ? { id: "sharedWin" } : { id: "winner", values: { name: winners.join() } });
  });
  useEffect(() => {
    if (done) announce();
  }, [done]);

  return (
    <div
      className={`grid grow content-center items-center gap-4 py-3 ${standings.length > 0 ? "wide:grid-cols-2 wide:gap-x-12" : "mx-auto w-full max-w-xl"}`}
    >
      <div aria-live="polite" className="flex flex-col items-center gap-2 text-center wide:self-end">
        <Icon
          name={winners.length === 0 ? "candle" : done ? "laurels" : "hourglass"}
          className={`text-5xl text-candle wide:text-8xl ${standings.length > 4 ? "hidden! wide:block!" : ""}`}
        />
        <h1
          className={done && winners.join().length > 10 ? "text-3xl wide:text-4xl" : "text-4xl wide:text-6xl"}
        >
          {done
            ? (headline ?? t("final.winners", { names: winners.join(", "), count: winners.length }))
            : t("final.counting")}
        </h1>
        <p className="min-h-6 text-muted wide:text-xl">
          {done && decision} {done && result.stoppedEarly && winners.length > 0 && t("final.stoppedEarly")}
        </p>
      </div>
      {standings.length > 0 && (
        <div className="wide:row-span-2">
          <Standings standings={standings} shown={done ? standings.length : shown} {...rows} />
          {footnote && <p className="mt-2 text-center text-sm text-muted wide:text-lg">{footnote}</p>}
        </div>
      )}
      <div className="flex flex-col gap-2 wide:self-start">
        {done ? children : <Button onClick={showAll}>{t("showAll")}</Button>}
      </div>
    </div>
  );
}
