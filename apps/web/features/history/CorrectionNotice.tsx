import type { Seat } from "@nightkeeper/engine/core";
import type { GameId } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { rpc } from "@/network/rpc";
import { useRequest } from "@/network/useRequest";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { RequestForm } from "@/ui/RequestForm";
import { Sheet } from "@/ui/Sheet";
import { useScoreText } from "../catalogue/useScoreText";
import type { TableHistory } from "./useCorrection";

interface Props {
  history: TableHistory;
  game: GameId;
  nameOf(seat: Seat): string;
  /** Without it the notice is only to read. */
  matchId?: string;
}

/** Tells a table that the history's correction stands over its entries, and lets the owner drop it. */
export function CorrectionNotice({ history, game, nameOf, matchId }: Props): ReactNode {
  const t = useTranslations("correction");
  const scoreText = useScoreText();
  const request = useRequest();
  const [dropping, setDropping] = useState(false);
  const { standings, owned, kept } = history;
  if (!standings)
    return (
      kept && (
        <div className="mb-2">
          <Notice tone="hint">{t("kept")}</Notice>
        </div>
      )
    );
  const close = (): void => setDropping(false);
  return (
    <section
      aria-label={t("title")}
      className="panel mb-2 flex flex-col gap-1.5 border-candle/60 p-3 text-sm"
    >
      <p className="font-semibold text-candle">{t("title")}</p>
      <p className="font-semibold">
        {standings.map(({ seat, score }) => `${nameOf(seat)}\u00a0${scoreText(game, score)}`).join(" · ")}
      </p>
      <p className="text-muted">{t("stands")}</p>
      {matchId && owned && <Button onClick={() => setDropping(true)}>{t("drop")}</Button>}
      {matchId && dropping && (
        <Sheet title={t("drop")} onClose={close}>
          <RequestForm
            request={request}
            action={t("dropAction")}
            onSubmit={() => request.run(() => rpc.history.dropCorrection.mutate({ id: matchId }), close)}
          >
            <p>{t("dropText")}</p>
          </RequestForm>
        </Sheet>
      )}
    </section>
  );
}
