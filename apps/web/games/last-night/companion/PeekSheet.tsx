import type { Seat } from "@nightkeeper/engine/core";
import { lastNightCompanion } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Sheet } from "@/ui/Sheet";
import { HeldPoints } from "../HeldPoints";
import type { StepProps } from "./StepFrame";

/** Choose a player, pass them the device, and let them hold to see their own point cards. */
export function PeekSheet({
  companion,
  onClose,
}: Pick<StepProps, "companion"> & { onClose(): void }): ReactNode {
  const t = useTranslations("lastNightCompanion.peek");
  const game = useTranslations("lastNight");
  const { view, state, nameOf, play } = companion;
  const [turn, setTurn] = useState<{ seat: Seat; passed: boolean }>();

  if (!turn) {
    const holders = view.players.flatMap(({ pointCardCount }, seat) =>
      pointCardCount > 0 ? [{ seat, pointCardCount }] : [],
    );
    return (
      <Sheet title={t("title")} onClose={onClose}>
        <p className="text-muted">{t(holders.length > 0 ? "who" : "nobody")}</p>
        {holders.map(({ seat, pointCardCount }) => (
          <Button key={seat} onClick={() => setTurn({ seat, passed: false })} className="justify-between">
            {nameOf(seat)}
            <span className="shrink-0 text-muted">{game("pointCardCount", { count: pointCardCount })}</span>
          </Button>
        ))}
      </Sheet>
    );
  }

  const { seat } = turn;
  const name = nameOf(seat);
  if (!turn.passed) {
    return (
      <Sheet title={t("pass", { name })} onClose={onClose}>
        <Icon name="phone" className="mx-auto text-7xl text-candle" />
        <p className="text-center text-muted">{t("noUndo")}</p>
        {/* The peek is in the log before anything shows, so that it can never be undone around. */}
        <Button
          look="main"
          onClick={async () => (await play({ type: "peek", seat })) && setTurn({ seat, passed: true })}
        >
          {t("iAm", { name })}
        </Button>
      </Sheet>
    );
  }

  const values = lastNightCompanion.view(state, seat).players[seat]?.pointCards ?? [];
  return (
    <Sheet title={name} onClose={onClose}>
      <HeldPoints values={values} />
      <Button onClick={() => setTurn(undefined)}>{t("done")}</Button>
    </Sheet>
  );
}
