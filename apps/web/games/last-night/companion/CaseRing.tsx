import type { Seat } from "@nightkeeper/engine/core";
import type { CompanionView, Role } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CountSum } from "../CountSum";
import { type RingSeat, type SeatPicker, SeatRing } from "../SeatRing";
import { StackLeft } from "../StackLeft";

interface Props {
  view: CompanionView;
  nameOf(seat: Seat): string;
  picker?: SeatPicker | undefined;
  mine?: Seat | null;
  /** Takes the middle of the table. */
  countdown?: ReactNode;
}

export function ringSeatsOf(
  view: CompanionView,
  nameOf: (seat: Seat) => string,
  mine?: Seat | null,
): RingSeat[] {
  const { step, openCase } = view;
  const justClosed = step.name === "gift" ? view.closedCases.at(-1) : undefined;
  const roleOf = (seat: Seat): Role | undefined => {
    if (seat === (openCase ?? justClosed)?.police) return "police";
    return seat === justClosed?.culprit ? "culprit" : undefined;
  };
  return view.seated.map((seat) => ({
    seat,
    name: nameOf(seat),
    role: roleOf(seat),
    eliminated: openCase?.eliminated.includes(seat),
    pointCards: view.players[seat]?.pointCardCount ?? 0,
    mine: seat === mine,
  }));
}

/** The table as everyone at it knows it. */
export function CaseRing({ view, nameOf, picker, mine, countdown }: Props): ReactNode {
  const t = useTranslations("lastNightCompanion.truth");
  const { step } = view;
  const count = "count" in step ? step.count : undefined;
  const middle =
    step.name === "truth" ? (
      t("accused", { name: nameOf(step.accusation.suspect), evidence: step.accusation.evidence })
    ) : count ? (
      <CountSum count={count} />
    ) : (
      <StackLeft size={view.stackSize} />
    );
  return (
    <SeatRing
      seats={ringSeatsOf(view, nameOf, mine)}
      path={count?.path}
      marked={count?.marked}
      picker={picker}
    >
      {countdown || middle}
    </SeatRing>
  );
}
