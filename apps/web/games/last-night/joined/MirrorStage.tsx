import { range } from "@nightkeeper/engine/core";
import { componentsFor, KILL, type LastNightCompanion } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { JoinCode } from "@/features/companion/joined/JoinCode";
import type { Joined } from "@/features/companion/joined/JoinedRoute";
import { Icon } from "@/ui/Icon";
import { Cards, deckFace } from "../Card";
import { ringSeatsOf } from "../companion/CaseRing";
import { Evidence } from "../show/Evidence";
import { useCountText } from "../show/Outcome";
import { Suspects } from "../show/Suspects";
import { Token } from "../show/Token";

interface Props {
  joined: Joined<LastNightCompanion>;
  /** Takes the middle of the table. */
  countdown: ReactNode;
  /** What the table is to do. */
  children: ReactNode;
}

/** A narrated table on a television. */
export function MirrorStage({ joined: { view, nameOf, code }, countdown, children }: Props): ReactNode {
  const t = useTranslations("lastNight");
  const countText = useCountText();
  const { step, openCase } = view;
  const count = "count" in step ? step.count : undefined;
  const seats = ringSeatsOf(view, nameOf).map((place) => ({
    ...place,
    waited: step.name === "accusation" && place.seat === openCase?.police,
  }));
  const leads = componentsFor(view.seated.length).evidence.map((card) => ({
    card,
    proven: false,
    vouched: [],
  }));
  return (
    <div className="grid min-h-0 grow grid-cols-[49rem_1fr] gap-6">
      <div className="my-auto h-[32rem]">
        <Suspects seats={seats} path={count?.path} marked={count?.marked}>
          {count ? (
            <>
              <div className="flex w-64 flex-wrap justify-center gap-2">
                <Cards
                  faces={range(count.killCards).map(() => deckFace(KILL))}
                  className="w-19 animate-turn"
                />
              </div>
              <Token count={count} />
              <p className="text-muted">{countText(count)}</p>
            </>
          ) : step.name === "points" ? (
            <Icon name="points" className="text-9xl text-candle" />
          ) : (
            <>
              {countdown}
              <Evidence leads={leads} small={Boolean(countdown)} nameOf={nameOf} />
              <p className="text-muted">{t("stackLeft", { count: view.stackSize })}</p>
            </>
          )}
        </Suspects>
      </div>
      <div data-box className="flex min-h-0 flex-col gap-3">
        <div className="my-auto flex flex-col gap-3 text-2xl leading-snug">{children}</div>
        <JoinCode code={code} />
      </div>
    </div>
  );
}
