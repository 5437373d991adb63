import { countOf, type Seat } from "@nightkeeper/engine/core";
import type { Accusation, Count, Role, Verdict } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Figure, Named } from "@/features/stage/Figure";
import { Stamp, Told, Turning } from "@/features/stage/Reveal";
import { Card, deckFace, type Face } from "../Card";
import { useCountText } from "./Outcome";

// `reached` counts the beats of `beats.ts`, whose first is the pause.

type NameOf = (seat: Seat) => string;

const CARD = "w-(--card) wide:w-28 stage:w-44";
const SCENE =
  "[--card:6rem] flex grow flex-col items-center justify-center gap-2 text-center leading-snug stage:gap-4";

function FaceDown({ face }: { face: Face | null }): ReactNode {
  return (
    <Turning turned={face !== null} back={<Card face={{ kind: "back" }} className={CARD} />}>
      {face && <Card face={face} className={CARD} />}
    </Turning>
  );
}

function Suspect({
  seat,
  role,
  out,
  nameOf,
}: {
  seat: Seat;
  role: Role | null;
  out?: boolean;
  nameOf: NameOf;
}): ReactNode {
  return (
    <div className="flex items-center gap-1 stage:gap-4">
      <div className="w-[calc(var(--card)*1.4)] text-[calc(var(--card)/6)] wide:w-40 wide:text-base stage:w-72 stage:text-[1.7rem]">
        <Figure
          seat={seat}
          name={nameOf(seat)}
          size="size-(--card) wide:size-28 stage:size-48"
          light={out ? undefined : "marked"}
          faded={out}
        />
      </div>
      <FaceDown face={role && { kind: role }} />
    </div>
  );
}

/** The marked player shows their role. */
export function EliminationScene({
  count,
  reached,
  nameOf,
}: {
  count: Count;
  reached: number;
  nameOf: NameOf;
}): ReactNode {
  const t = useTranslations("lastNight");
  const countText = useCountText();
  if (count.marked === null) return null;
  return (
    <section data-scene="elimination" className={SCENE}>
      <div className="stage:my-10 stage:scale-125">
        <Suspect
          seat={count.marked}
          role={reached >= 2 ? "witness" : null}
          out={reached >= 2}
          nameOf={nameOf}
        />
      </div>
      <Told when={reached >= 3} className="stage:text-3xl stage:leading-snug">
        <b className="block text-candle">{t("witnessIsOut")}</b>
        {countText(count)}
      </Told>
    </section>
  );
}

interface VerdictProps {
  /** Whose role is turned: the accused, or else the marked. */
  suspect: Seat;
  accusation: Accusation | null;
  /** Null while a table with real cards has yet to say. */
  truth: { culprit: Seat; missing: number | null; verdict: Verdict; awarded: Seat[] } | null;
  /** The count that ended the case, where one did. */
  count?: Count | null | undefined;
  reached: number;
  nameOf: NameOf;
  /** In one row, where a phone has controls to show too. */
  compact?: boolean;
  /** Takes the place of the line about point cards. */
  children?: ReactNode;
}

/** The suspect's role and the missing evidence, each beside what the police said of it. */
export function VerdictScene({
  suspect,
  accusation,
  truth,
  count,
  reached,
  nameOf,
  compact,
  children,
}: VerdictProps): ReactNode {
  const t = useTranslations("lastNight");
  const countText = useCountText();
  const role = truth && reached >= 2 ? (suspect === truth.culprit ? "culprit" : "witness") : null;
  const missing = reached >= 3 ? (truth?.missing ?? null) : null;
  const stamp = (half: "suspect" | "evidence", right: boolean | null): ReactNode => (
    <div className="h-6 text-sm wide:h-8 wide:text-lg stage:h-12 stage:text-3xl">
      {accusation && right !== null && (
        <Stamp good={right}>{t(`stamps.${half}.${right ? "right" : "wrong"}`)}</Stamp>
      )}
    </div>
  );
  const captioned = (caption: string, card: ReactNode): ReactNode => (
    <div className="flex flex-col items-center gap-0.5 text-xs text-muted wide:text-base stage:text-2xl">
      {caption}
      {card}
    </div>
  );
  return (
    <section data-scene="verdict" className={SCENE}>
      <div
        className={`flex justify-center wide:flex-row wide:items-end wide:gap-8 stage:gap-20 ${compact ? "items-end gap-3 [--card:4.25rem]" : "flex-col items-center gap-2"}`}
      >
        <div className="flex flex-col items-center gap-1.5 stage:gap-3">
          <Suspect seat={suspect} role={role} nameOf={nameOf} />
          {stamp("suspect", role && role === "culprit")}
        </div>
        {(accusation || truth?.missing) && (
          <div className="flex flex-col items-center gap-1.5 stage:gap-3">
            <div className="flex gap-1 stage:gap-5">
              {accusation &&
                captioned(t("named"), <Card face={deckFace(accusation.evidence)} className={CARD} />)}
              {captioned(t("missing"), <FaceDown face={missing === null ? null : deckFace(missing)} />)}
            </div>
            {stamp("evidence", missing === null ? null : missing === accusation?.evidence)}
          </div>
        )}
      </div>
      <Told when={reached >= 4} className="flex flex-col items-center gap-1.5 stage:min-h-40 stage:gap-2.5">
        {truth && (
          <>
            <p className="font-bold text-candle wide:text-xl stage:text-3xl">
              {t(`verdicts.${truth.verdict}`)}
            </p>
            {count && <p className="text-muted">{countText(count)}</p>}
            {suspect !== truth.culprit && (
              <p className="flex items-center gap-2 stage:text-3xl">
                <span className="shrink-0">{t("culpritWas")}</span>
                <Named seat={truth.culprit} name={nameOf(truth.culprit)} />
              </p>
            )}
            {children ?? (
              <p className="flex flex-wrap items-center justify-center gap-x-[0.8em] gap-y-1 text-sm wide:text-base stage:text-show">
                <span className="text-muted">{t("awarded")}</span>
                {[...new Set(truth.awarded)].map((seat) => (
                  <Named
                    key={seat}
                    seat={seat}
                    name={t("cardsOf", { name: nameOf(seat), count: countOf(truth.awarded, seat) })}
                  />
                ))}
              </p>
            )}
          </>
        )}
      </Told>
    </section>
  );
}
