import type { Count, LastNightCompanion } from "@nightkeeper/engine/last-night";
import { type ReactNode, useState } from "react";
import type { Joined } from "@/features/companion/joined/JoinedRoute";
import { useStaging } from "@/features/stage/useStaging";
import { StepGuide } from "../companion/StepGuide";
import { afterRealCards, ELIMINATION_BEATS, LINGER, verdictBeats } from "../show/beats";
import { EliminationScene, VerdictScene } from "../show/scenes";

type Table = Joined<LastNightCompanion>;

/** The count that has just put a witness out. The table keeps it only until their role is shown, so a screen remembers it. */
export function useElimination({ view: { step, openCase, closedCases } }: Table): Count | null {
  const [seen, see] = useState<{ count: Count; round: number; closed: number }>();
  const round = openCase?.round ?? 0;
  if (step.name === "reveal" && seen?.count !== step.count)
    see({ count: step.count, round, closed: closedCases.length });
  if (seen?.closed !== closedCases.length || !openCase?.eliminated.some((seat) => seat === seen.count.marked))
    return null;
  const justNow =
    step.name === "draft" ? round === seen.round + 1 : step.name === "accusation" && round === seen.round;
  return justNow ? seen.count : null;
}

/** The scene that takes the ring's place, if any. Use it in a component that has the step as its key. */
export function useScene({ view, nameOf, witnessed }: Table, elimination: Count | null): ReactNode {
  const { step, closedCases } = view;
  const closes = step.name === "gift" || (step.name === "points" && view.stackSize === 0);
  const closed = closes ? closedCases.at(-1) : undefined;
  const waits = step.name === "reveal" || step.name === "truth";
  const beats = waits
    ? ELIMINATION_BEATS.slice(0, 1)
    : closed
      ? afterRealCards(verdictBeats(closed.verdict))
      : elimination
        ? [...afterRealCards(ELIMINATION_BEATS), LINGER]
        : [];
  const { reached, done } = useStaging(beats, witnessed);

  if (step.name === "reveal") return <EliminationScene count={step.count} reached={0} nameOf={nameOf} />;
  if (step.name === "truth")
    return (
      <VerdictScene
        suspect={step.accusation.suspect}
        accusation={step.accusation}
        truth={null}
        compact
        reached={0}
        nameOf={nameOf}
      />
    );
  if (closed) {
    const { accusation, culprit, missingEvidence } = closed;
    return (
      <VerdictScene
        {...{ accusation, reached, nameOf }}
        suspect={accusation?.suspect ?? culprit}
        compact
        truth={{ ...closed, missing: missingEvidence }}
      >
        <StepGuide view={view} nameOf={nameOf} withoutVerdict />
      </VerdictScene>
    );
  }
  return elimination && !done ? (
    <EliminationScene count={elimination} reached={reached} nameOf={nameOf} />
  ) : null;
}
