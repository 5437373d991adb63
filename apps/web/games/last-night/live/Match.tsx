import { isCaseOpen } from "@nightkeeper/engine/last-night";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { MatchFrame } from "@/features/live/MatchFrame";
import { Rematch } from "@/features/live/Rematch";
import { useVenue } from "@/features/stage/venue";
import { FinalScore } from "../FinalScore";
import { LastCase } from "./Closing";
import { Ending } from "./Ending";
import type { LiveMatch } from "./live-match";
import { Step } from "./Step";

const Happenings = dynamic(async () => (await import("./Happenings")).Happenings, { loading: () => null });

export function Match({ live }: { live: LiveMatch }): ReactNode {
  const t = useTranslations();
  const { onStage } = useVenue();
  const { game, nameOf, witnessed } = live;
  const { view } = game;
  const { result, step, closedCases } = view;
  const [lastCaseTold, setLastCaseTold] = useState(false);
  const open = isCaseOpen(step);
  return (
    <MatchFrame
      live={live}
      Happenings={Happenings}
      chat={{ silenced: t("lastNightLive.silenced") }}
      status={t("lastNight.progress", {
        case: closedCases.length + (open ? 1 : 0),
        round: view.case.rounds.length,
      })}
    >
      {open ? (
        <Step key={view.moment} live={live} />
      ) : result && (lastCaseTold || result.stoppedEarly || !witnessed) ? (
        <main className="flex min-h-0 grow flex-col gap-2">
          <FinalScore {...{ result, nameOf }} view={view} staged={witnessed} silent={!live.speaks}>
            <Rematch live={live} />
          </FinalScore>
          {!onStage && (
            <section className="mx-auto flex w-full max-w-3xl flex-col gap-2 pb-6">
              <h2 className="text-2xl">{t("lastNightLive.lastCase")}</h2>
              <LastCase live={live} />
            </section>
          )}
        </main>
      ) : (
        <Ending key={closedCases.length} live={live} onTold={() => setLastCaseTold(true)} />
      )}
    </MatchFrame>
  );
}
