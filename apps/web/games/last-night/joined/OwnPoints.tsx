import { itemAt, type Seat } from "@nightkeeper/engine/core";
import { keepsSecrets, type LastNightCompanion, valuesUnknown } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Joined } from "@/features/companion/joined/JoinedRoute";
import { RequestState } from "@/features/companion/joined/RequestState";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { HeldPoints } from "../HeldPoints";
import { PointPicker } from "../pickers";

/** A player's point cards on their own phone: to look at those that the app drew, or to enter real ones. */
export function OwnPoints({ joined, seat }: { joined: Joined<LastNightCompanion>; seat: Seat }): ReactNode {
  const t = useTranslations("lastNightCompanion.own");
  const { view, play, nameOf } = joined;
  const [correcting, setCorrecting] = useState(false);
  const { pointCardCount, pointCards } = itemAt(view.players, seat);
  const values = pointCards ?? [];
  const hasNew = values.length < pointCardCount;
  const [mostEntered, setMostEntered] = useState(values.length);
  if (values.length > mostEntered) setMostEntered(values.length);
  const picker = (card: number): ReactNode => (
    <PointPicker
      key={card}
      legend={t("card", { card: card + 1 })}
      value={values[card]}
      onChange={(value) => value !== values[card] && play({ type: "notePoint", seat, card, value })}
    />
  );

  return (
    <section aria-label={t("title")} className="panel flex flex-col gap-2 p-3">
      <h2 className="text-xl">{t("heading", { name: nameOf(seat), count: pointCardCount })}</h2>
      {pointCardCount === 0 && <p className="text-muted">{t("none")}</p>}
      {hasNew && keepsSecrets(view) && (
        <>
          <Button look="main" icon="peek" onClick={() => play({ type: "peek", seat })}>
            {t("look")}
          </Button>
          <p className="text-sm text-muted">{t("noUndo")}</p>
        </>
      )}
      {hasNew && valuesUnknown(view) && (
        <>
          <Notice tone="hint">{values.length < mostEntered && t("takenBack")}</Notice>
          <p className="text-candle">{t("enter", { card: values.length + 1 })}</p>
          {picker(values.length)}
        </>
      )}
      {values.length > 0 &&
        (correcting ? values.map((_, card) => picker(card)) : <HeldPoints values={values} />)}
      {values.length > 0 && valuesUnknown(view) && (
        <Button look="quiet" icon={correcting ? "check" : "edit"} onClick={() => setCorrecting(!correcting)}>
          {t(correcting ? "done" : "correct")}
        </Button>
      )}
      <RequestState {...joined} />
    </section>
  );
}
