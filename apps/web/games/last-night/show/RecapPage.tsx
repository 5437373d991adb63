import type { Seat } from "@nightkeeper/engine/core";
import { type Recap, storyOf } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Bubble } from "@/features/stage/Bubble";
import { Named } from "@/features/stage/Figure";
import { Stamp } from "@/features/stage/Reveal";
import { Icon } from "@/ui/Icon";
import { useClaimText } from "../useClaimText";
import { Chips } from "./Chips";
import { isSilent, StoryLines } from "./Story";

interface Props {
  lines: Recap[];
  police: Seat;
  culprit: Seat;
  nameOf(seat: Seat): string;
}

/** One round: what each player said, beside what they really had. */
export function RecapPage({ lines, police, culprit, nameOf }: Props): ReactNode {
  const t = useTranslations("lastNightLive.recap");
  const status = useTranslations("lastNight.status");
  const { cardsText } = useClaimText(nameOf);
  return (
    <ul
      aria-label={t("title")}
      className="flex grow flex-col gap-1.5 text-sm wide:text-base stage:justify-center stage:gap-1 stage:text-show"
    >
      {lines.map(({ seat, saw, held, placed, claims }, index) => {
        const story = storyOf(claims.map(({ claim }) => claim));
        const untrue = claims.flatMap((made) =>
          made.true === false && made.claim.kind !== "suspect" ? made.claim.kind : [],
        );
        const role = seat === police ? "police" : seat === culprit ? "culprit" : null;
        const truth = { saw, held, placed: placed === null ? [] : [placed] };
        return (
          <li
            key={seat}
            data-box
            style={{ animationDelay: `${index * 120}ms` }}
            className={`grid animate-rise grid-cols-[1fr_auto] items-center gap-x-3 gap-y-1 rounded-xl border px-2 py-1 stage:max-h-28 stage:min-h-19 stage:grow stage:grid-cols-[18.5rem_1fr_6rem_26rem] stage:py-0 ${untrue.length > 0 ? "border-[#e0352b] bg-[#3a1411]" : "border-line/70 bg-panel"}`}
          >
            <span className="flex items-center gap-2">
              <Named seat={seat} name={nameOf(seat)} />
              {role && (
                <span
                  role="img"
                  aria-label={status(role)}
                  className={`flex text-[1.5em] ${role === "police" ? "text-candle" : "text-ember"}`}
                >
                  <Icon name={role} />
                </span>
              )}
            </span>
            <div className="col-span-2 ml-2 flex min-w-0 stage:col-span-1">
              {isSilent(story) ? (
                <span className="text-muted">{t("silent")}</span>
              ) : (
                <Bubble seat={seat} tail="left" className="stage:py-0.5">
                  <StoryLines {...{ story, untrue, nameOf }} cards="" className="flex-wrap" />
                </Bubble>
              )}
            </div>
            <span className="col-start-2 row-start-1 stage:col-start-3">
              {claims.some((made) => made.true !== null) && (
                <Stamp good={untrue.length === 0}>{t(untrue.length === 0 ? "true" : "lie")}</Stamp>
              )}
            </span>
            <span className="sr-only">
              {t("truth", { saw: cardsText(saw), held: cardsText(held), placed: cardsText(truth.placed) })}
            </span>
            <span
              aria-hidden="true"
              className="col-span-2 flex gap-[0.7em] text-muted stage:col-span-1 stage:justify-end"
            >
              {(["saw", "held", "placed"] as const).map((kind) => (
                <span key={kind} className="flex items-center gap-[0.3em] whitespace-nowrap">
                  {t(kind)}
                  <Chips cards={truth[kind]} />
                </span>
              ))}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
