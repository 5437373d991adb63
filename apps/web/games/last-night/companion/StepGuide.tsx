import { countOf, type Seat } from "@nightkeeper/engine/core";
import {
  AWARDS,
  type ClosedCase,
  type CompanionView,
  endedOnDraw,
  knowsTheGame,
} from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/ui/Notice";
import { NumberedSteps } from "@/ui/NumberedSteps";

interface Props {
  view: CompanionView;
  nameOf(seat: Seat): string;
  /** A scene is telling it. */
  withoutVerdict?: boolean | undefined;
}

const LINE = "text-center wide:text-left";

/** What the table is to do now, and why the last case ended as it did. All of it is public. */
export function StepGuide({ view, nameOf, withoutVerdict }: Props): ReactNode {
  const t = useTranslations("lastNightCompanion");
  const game = useTranslations("lastNight");
  const { step, openCase, options } = view;
  const players = view.seated.length;
  const closed = view.closedCases.at(-1);
  const name = openCase ? nameOf(openCase.police) : "";
  const ending = closed && <Ending {...{ view, nameOf, closed, withoutVerdict }} />;
  const hint = (text: ReactNode): ReactNode => <p className={`${LINE} text-muted`}>{text}</p>;

  switch (step.name) {
    case "roles":
    case "betweenCases":
      if (knowsTheGame(view)) return ending;
      return (
        <>
          {step.name === "betweenCases" && ending}
          <NumberedSteps
            steps={[
              t("roles.setAside", { players }),
              t("roles.deck", { killCards: players + 1 }),
              t("roles.deal", { witnesses: players - 2 }),
            ]}
          />
        </>
      );
    case "evidence":
    case "culpritMove": {
      const signals = step.name === "culpritMove" && options.culpritSignals;
      const steps = [t(`${step.name}.first`, { name }), t(`${step.name}.second`, { name })];
      return <NumberedSteps steps={signals ? [...steps, t("withinReach")] : steps} />;
    }
    case "draft":
      return (
        <>
          <Notice tone="hint">{openCase?.mustAccuse && t("draft.lastRound")}</Notice>
          <NumberedSteps
            steps={[t("draft.deal", { cards: players * 2, name }), t("draft.discard"), t("draft.refill")]}
          />
        </>
      );
    case "testimony":
      return hint(
        `${t("testimony.hint")} ${openCase?.eliminated.length ? t("testimony.eliminatedSilent") : ""}`,
      );
    case "accusation":
      if (!openCase || openCase.mustAccuse) return hint(t("accusation.must", { name }));
      return hint(
        `${t("accusation.question", { name })} ${openCase.lastRound === null ? "" : t("accusation.limit", { round: openCase.lastRound })}`,
      );
    case "gift": {
      if (!closed) return null;
      const { giftAlsoTo, winner } = AWARDS[closed.verdict];
      return (
        <>
          {ending}
          {hint(game(`gift.${giftAlsoTo ?? "witness"}Rule`, { name: nameOf(closed[winner]) }))}
        </>
      );
    }
    case "points":
      if (!closed) return hint(game("noWinner.text"));
      return view.stackSize === 0 ? ending : hint(t("points.stopped"));
    default:
      return null;
  }
}

/** The verdict's reason and who drew what. It stays until the next case opens. */
function Ending({ view, nameOf, closed, withoutVerdict }: Props & { closed: ClosedCase }): ReactNode {
  const t = useTranslations("lastNightCompanion.awards");
  const game = useTranslations("lastNight");
  // The gift step has already told the winner to draw, and saying it again would make them draw twice.
  const drawAnnounced = view.step.name !== "gift" && !endedOnDraw(view);
  const awarded = closed.awarded.slice(drawAnnounced ? AWARDS[closed.verdict].draws : 0);
  const draws = [...new Set(awarded)].map((seat) =>
    t(drawAnnounced && view.options.pointCards === "real" ? "gift" : view.options.pointCards, {
      name: nameOf(seat),
      count: countOf(awarded, seat),
    }),
  );
  return (
    <p className={`${LINE} leading-snug`}>
      {view.step.name !== "gift" &&
        !withoutVerdict &&
        `${game("progress", { case: view.closedCases.length, round: 0 })}: `}
      {!withoutVerdict && game(`verdicts.${closed.verdict}`)}{" "}
      <b className="block text-candle">{draws.join(" ")}</b>
    </p>
  );
}
