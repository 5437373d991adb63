import { ascending } from "@nightkeeper/engine/core";
import { type Claim, componentsFor, KILL, type OwnRound, suspectsIn } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Sheet } from "@/ui/Sheet";
import { Card, deckFace } from "../Card";
import { useClaimText } from "../useClaimText";
import type { Table } from "./table";

const MOST_SEEN = 4;

/** The truth in one tap, and any other story in a sheet. */
export function ClaimBar({ live, round }: { live: Table; round: OwnRound }): ReactNode {
  const t = useTranslations("lastNightLive.claim");
  const { claimText } = useClaimText(live.nameOf);
  const [composing, setComposing] = useState(false);
  const [saw, setSaw] = useState<number[]>([]);
  const { view, prompts } = live.game;
  const prompt = prompts.find(({ optional }) => optional);
  if (!prompt) return null;

  const made = view.case.rounds.at(-1)?.claims.filter(({ seat }) => seat === round.seat) ?? [];
  const truths: Claim[] = [{ kind: "saw", cards: ascending([...round.dealt, ...(round.drawn ?? [])]) }];
  if (round.placed !== null) truths.push({ kind: "placed", card: round.placed });
  const truth = truths.find(({ kind }) => !made.some(({ claim }) => claim.kind === kind));
  const cards = [...componentsFor(view.case.seated.length).evidence, KILL];
  const close = (): void => {
    setComposing(false);
    setSaw([]);
  };
  const say = (claim: Claim): void => {
    close();
    void live.play({ type: "claim", claim }, prompt.id);
  };
  const cardChoice = (legend: string, onChange: (card: number) => void): ReactNode => (
    <Choice
      legend={legend}
      value={undefined}
      onChange={onChange}
      className="auto-cols-fr grid-flow-col gap-0.5! *:p-0.5"
      options={cards.map((value) => ({
        value,
        label: <Card face={deckFace(value)} className="w-full max-w-12" />,
      }))}
    />
  );

  return (
    <div className="flex gap-2 text-sm">
      {truth && (
        <Button icon="testimony" data-truth className="grow px-2!" onClick={() => say(truth)}>
          “{claimText(truth)}”
        </Button>
      )}
      <Button className={truth ? "shrink-0 px-2!" : "grow"} onClick={() => setComposing(true)}>
        {t("other")}
      </Button>
      {composing && (
        <Sheet title={t("title")} onClose={close}>
          <p className="text-sm text-muted">{t("mayLie")}</p>
          {cardChoice(t("saw"), (card) => setSaw([...saw, card].slice(-MOST_SEEN)))}
          {saw.length > 0 && (
            <div className="flex gap-2">
              <Button
                look="main"
                className="grow px-2! text-base!"
                onClick={() => say({ kind: "saw", cards: ascending(saw) })}
              >
                “{claimText({ kind: "saw", cards: saw })}”
              </Button>
              <IconButton icon="undo" label={t("clear")} onClick={() => setSaw([])} />
            </div>
          )}
          {cardChoice(t("placed"), (card) => say({ kind: "placed", card }))}
          <Choice
            legend={t("suspect")}
            value={undefined}
            onChange={(seat) => say({ kind: "suspect", seat })}
            className="grid-cols-2"
            options={suspectsIn(view)
              .filter((seat) => seat !== round.seat)
              .map((value) => ({ value, label: live.nameOf(value) }))}
          />
        </Sheet>
      )}
    </div>
  );
}
