import { ascending, countOf } from "@nightkeeper/engine/core";
import { type Claim, componentsFor, KILL, type OwnRound, suspectsIn } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { Button, IconButton } from "@/ui/Button";
import { Choice, PICKABLE } from "@/ui/Choice";
import { Sheet } from "@/ui/Sheet";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { Card, deckFace } from "../Card";
import { useClaimText } from "../useClaimText";
import type { LiveMatch } from "./live-match";

const MOST_SEEN = 4;
const CARD_ROW = "auto-cols-fr grid-flow-col gap-0.5! *:p-0.5";

/** A tap takes evidence in or out. Kill cards add up, and go out together once there is no room for another. */
function afterTap(saw: number[], card: number): number[] {
  const takesOut = saw.includes(card) && (card !== KILL || saw.length === MOST_SEEN);
  return takesOut ? saw.filter((other) => other !== card) : [...saw, card].slice(-MOST_SEEN);
}

/** The truth in one tap, and any other story in a sheet. */
export function ClaimBar({ live, round }: { live: LiveMatch; round: OwnRound }): ReactNode {
  const t = useTranslations("lastNightLive.claim");
  const { claimText } = useClaimText(live.nameOf);
  const [composing, setComposing] = useState(false);
  const [saw, setSaw] = useState<number[]>([]);
  // The sheet opens with a claim under the finger. The guard covers only sheets that are already open.
  useEffect(() => {
    if (composing) guardAgainstDoubleTap();
  }, [composing]);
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
  const faceOf = (card: number): ReactNode => <Card face={deckFace(card)} className="w-full max-w-12" />;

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
          <fieldset className="min-w-0">
            <legend className="mb-1.5 text-muted">{t("saw")}</legend>
            <div className={`grid ${CARD_ROW}`}>
              {cards.map((card) => (
                <button
                  key={card}
                  type="button"
                  aria-pressed={saw.includes(card)}
                  onClick={() => setSaw(afterTap(saw, card))}
                  className={`${PICKABLE} relative ${saw.length > 0 && !saw.includes(card) ? "opacity-55" : ""}`}
                >
                  {faceOf(card)}
                  {countOf(saw, card) > 1 && (
                    <span
                      aria-hidden="true"
                      className="absolute -top-2 -right-1 rounded-full bg-blood px-1.5 text-sm text-white"
                    >
                      ×{countOf(saw, card)}
                    </span>
                  )}
                </button>
              ))}
            </div>
          </fieldset>
          {/* Always there and always as tall: the sheet grows upwards, and would move the cards from under the finger. */}
          <div className="flex h-14 gap-2">
            <Button
              look={saw.length > 0 ? "main" : "plain"}
              aria-disabled={saw.length === 0}
              className="grow px-2! text-base!"
              onClick={() => saw.length > 0 && say({ kind: "saw", cards: ascending(saw) })}
            >
              {saw.length > 0 ? `“${claimText({ kind: "saw", cards: saw })}”` : t("choose")}
            </Button>
            <IconButton
              icon="undo"
              label={t("clear")}
              disabled={saw.length === 0}
              onClick={() => setSaw([])}
            />
          </div>
          <Choice
            legend={t("placed")}
            value={undefined}
            onChange={(card) => say({ kind: "placed", card })}
            className={CARD_ROW}
            options={cards.map((value) => ({ value, label: faceOf(value) }))}
          />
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
