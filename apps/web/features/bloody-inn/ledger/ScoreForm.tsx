import type { Entry, ExitCounts } from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Stepper } from "@/ui/Stepper";
import { ExitStackForm } from "../ExitStackForm";
import type { FormProps } from "./forms";

/** Asks only what the ledger cannot know: the exit stack, and corpses if it was not told of kills. */
export function ScoreForm({
  book,
  nameOf,
  enter,
  from,
}: Omit<FormProps, "seat"> & { from?: Extract<Entry, { type: "score" }> | undefined }): ReactNode {
  const t = useTranslations("ledger");
  const [corpses, setCorpses] = useState(from?.corpses ?? book.players.map((): number | null => null));
  const [exitStack, setExitStack] = useState<ExitCounts>(from?.exitStack ?? {});
  return (
    <>
      {!book.followTurns &&
        corpses.map((count, seat) => (
          <Stepper
            key={nameOf(seat)}
            label={t("morning.corpsesOf", { name: nameOf(seat) })}
            value={count ?? book.players[seat]?.corpses ?? 0}
            min={0}
            max={20}
            onChange={(changed) => setCorpses(corpses.with(seat, changed))}
          />
        ))}
      <ExitStackForm
        annexes={book.players.flatMap(({ annexes }) => annexes)}
        counts={exitStack}
        onChange={setExitStack}
      />
      <Button look="main" onClick={() => enter({ type: "score", corpses, exitStack })}>
        {t("showScores")}
      </Button>
    </>
  );
}
