import { range } from "@nightkeeper/engine/core";
import { type CompanionMove, endedOnDraw, POINT_VALUES, valuesUnknown } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signed } from "@/i18n/numbers";
import { useDraft } from "@/storage/useDraft";
import { Choice } from "@/ui/Choice";
import { StepFrame, type StepProps } from "../StepFrame";
import { AwardLine } from "./awards";

export function PointsStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNightCompanion.points");
  const all = useTranslations("lastNight");
  const { view, record, nameOf, play, setRefusal } = props.companion;
  // After an undo the form opens as it was sent, on whichever device. Only this game's moves are in its log.
  const sent = record.entries.map(({ move }) => move).findLast((move) => move.type === "enterPoints");
  const [typed, setTyped, discard] = useDraft<(number | null)[][]>(
    `points.${record.table.id}`,
    sent?.pointCards ?? [],
  );
  const entered = view.players.map(({ pointCardCount }, seat) =>
    range(pointCardCount).map((card) => typed[seat]?.[card] ?? null),
  );
  const verdict = endedOnDraw(view) && view.closedCases.at(-1)?.verdict;
  const lastAwards = view.stackSize === 0 && (
    <>
      {verdict && <p className="text-center wide:text-left">{all(`verdicts.${verdict}`)}</p>}
      <AwardLine {...props} />
    </>
  );
  if (view.closedCases.length === 0) {
    const move: CompanionMove = valuesUnknown(view)
      ? { type: "enterPoints", pointCards: view.players.map(() => []) }
      : { type: "revealPoints" };
    return (
      <StepFrame {...props} headline={t("over")} main={{ label: t("end"), onPress: () => play(move) }}>
        <p className="text-center wide:text-left">{all("noWinner.text")}</p>
      </StepFrame>
    );
  }
  if (!valuesUnknown(view)) {
    return (
      <StepFrame
        {...props}
        headline={t("over")}
        main={{ label: t("reveal"), onPress: () => play({ type: "revealPoints" }) }}
      >
        {lastAwards}
      </StepFrame>
    );
  }

  const pointCards = entered.map((cards) => cards.filter((card) => card !== null));
  const left = entered.flat().length - pointCards.flat().length;
  const enter = (seat: number, card: number, value: number): void => {
    setRefusal(null);
    setTyped(
      entered.map((cards, holder) =>
        cards.map((old, index) => (holder === seat && index === card ? value : old)),
      ),
    );
  };
  return (
    <StepFrame
      {...props}
      formOnly
      headline={t("headline")}
      main={
        left > 0
          ? { label: t("left", { count: left }) }
          : {
              label: t("reveal"),
              onPress: async () => (await play({ type: "enterPoints", pointCards })) && discard(),
            }
      }
    >
      {lastAwards}
      <div className="flex flex-col gap-1.5 text-base wide:max-h-[42vh] wide:overflow-y-auto wide:p-1">
        {entered.flatMap((cards, seat) =>
          cards.map((value, card) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a card is known by its holder and its place
            <div key={`${seat}:${card}`}>
              {card === 0 && <p className="mt-1 mb-1 font-bold">{nameOf(seat)}</p>}
              <Choice
                legend={t("card", { name: nameOf(seat), card: card + 1 })}
                hideLegend
                options={POINT_VALUES.map((points) => ({ value: points, label: signed(points) }))}
                value={value ?? undefined}
                onChange={(points) => enter(seat, card, points)}
              />
            </div>
          )),
        )}
      </div>
    </StepFrame>
  );
}
