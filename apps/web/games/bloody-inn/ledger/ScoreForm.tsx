import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Stepper } from "@/ui/Stepper";
import { ExitStackForm } from "../ExitStackForm";
import { asksForCorpses } from "./fields";
import type { FormProps } from "./forms";

/** Asks only what the ledger cannot know: the exit stack, and corpses if it was not told of kills. */
export function ScoreForm({ book, fields, nameOf, set }: FormProps): ReactNode {
  const t = useTranslations("ledger");
  const unburied = book.players.map((_, seat) => fields.unburied[seat] ?? null);
  const asks = asksForCorpses(book, fields);
  return (
    <>
      <ExitStackForm
        annexes={book.players.flatMap(({ annexes }) => annexes)}
        counts={fields.exitStack}
        onChange={(exitStack) => set({ exitStack })}
      />
      {asks && <p className="font-bold text-candle">{t("countUnburied")}</p>}
      {asks &&
        book.players.map(({ corpses }, seat) => (
          <Stepper
            key={nameOf(seat)}
            label={t("morning.corpsesOf", { name: nameOf(seat) })}
            value={unburied[seat] ?? corpses}
            min={0}
            max={20}
            onChange={(count) => set({ unburied: unburied.with(seat, count === corpses ? null : count) })}
          />
        ))}
    </>
  );
}
