import {
  type BloodyInnScoreSheet,
  BONUS_CARDS,
  CASH_CAP,
  type CardName,
  type ExitCounts,
  type InnOptions,
  parseAmount,
  type ScoreSheetMove,
  type ScoreSheetView,
} from "@nightkeeper/engine/bloody-inn";
import { isRefusal, itemAt, type Refusal, range, refuse, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Companion } from "@/features/companion/useCompanion";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { PICKABLE } from "@/ui/Choice";
import { Disclosure } from "@/ui/Disclosure";
import { Notice } from "@/ui/Notice";
import { SeatMark } from "@/ui/SeatMark";
import { Stepper } from "@/ui/Stepper";
import { ExitStackForm } from "../ExitStackForm";
import { RuleSetForm } from "../RuleSetForm";

function readCash(typed: string): number | Refusal {
  const cash = parseAmount(typed);
  return isRefusal(cash) || (cash >= 0 && cash <= CASH_CAP) ? cash : refuse("cashOutOfRange");
}

/** The sheet as it is typed: cash is still text. */
export interface SheetDraft {
  players: (Omit<ScoreSheetMove["players"][number], "cash"> & { cash: string })[];
  exitStack: ExitCounts;
  /** Only where they have been changed on the sheet. */
  options?: InnOptions;
}

export function draftOf({ seats, filled }: ScoreSheetView): SheetDraft {
  const players = range(seats).map((seat) => {
    const { cash = "", checks = 0, corpses = 0, buried = 0, annexes = [] } = filled?.players[seat] ?? {};
    return { cash: String(cash), checks, corpses, buried, annexes };
  });
  return { players, exitStack: filled?.exitStack ?? {} };
}

/** The rules that a sheet is scored by, in a line. */
export function useRulesText({ ruleSet, unlimitedWealth }: InnOptions): string {
  const t = useTranslations("bloodyInn.ruleSets");
  return [t(`${ruleSet}.name`), ...(unlimitedWealth ? [t("unlimitedWealth")] : [])].join(" · ");
}

interface Props {
  companion: Companion<BloodyInnScoreSheet>;
  draft: SheetDraft;
  onChange(draft: SheetDraft): void;
  onDone(): void;
}

export function SheetForm({ companion, draft, onChange, onDone }: Props): ReactNode {
  const t = useTranslations("ledger.sheet");
  const all = useTranslations();
  const refusalText = useRefusalText();
  const { view, nameOf, play } = companion;
  const { players, exitStack, options = view.options } = draft;
  const [tried, setTried] = useState(false);
  const setPlayers = (changed: SheetDraft["players"]): void => onChange({ ...draft, players: changed });
  const set = (seat: Seat, change: Partial<(typeof players)[number]>): void =>
    setPlayers(players.with(seat, { ...itemAt(players, seat), ...change }));

  // There is one of each, so giving it to a player takes it from any other.
  const toggle = (seat: Seat, card: CardName): void =>
    setPlayers(
      players.map((player, at) => ({
        ...player,
        annexes:
          at === seat && !player.annexes.includes(card)
            ? [...player.annexes, card]
            : player.annexes.filter((other) => other !== card),
      })),
    );

  const problemOf = (typed: string): Refusal | null => [readCash(typed)].find(isRefusal) ?? null;
  const wrong = players.findIndex(({ cash }) => problemOf(cash));
  const score = async (): Promise<void> => {
    setTried(true);
    if (wrong >= 0) return document.querySelectorAll<HTMLElement>("main input")[wrong]?.focus();
    const read = players.map((player) => ({ ...player, cash: Number(readCash(player.cash)) }));
    const unchanged = view.filled && JSON.stringify(draft) === JSON.stringify(draftOf(view));
    if (unchanged || (await play({ type: "fill", players: read, exitStack, options }))) onDone();
  };

  return (
    <>
      <h1 className="text-3xl">{all("games.bloody-inn.titles.score")}</h1>
      <Disclosure icon="rules" title={useRulesText(options)}>
        <RuleSetForm
          options={options}
          onChange={(change) => onChange({ ...draft, options: { ...options, ...change } })}
        />
      </Disclosure>
      <div className="grid gap-3 sm:grid-cols-2">
        {players.map((player, seat) => (
          <section key={nameOf(seat)} aria-label={nameOf(seat)} className="panel flex flex-col gap-2 p-3">
            <p className="flex items-center gap-2 text-lg font-bold">
              <SeatMark seat={seat} />
              {nameOf(seat)}
            </p>
            <label className="flex items-center justify-between gap-3">
              {t("cash")}
              <input
                inputMode="numeric"
                autoComplete="off"
                placeholder="0–40"
                aria-invalid={tried && problemOf(player.cash) !== null}
                value={player.cash}
                onChange={({ target }) => set(seat, { cash: target.value })}
                className="field w-31! shrink-0 text-center"
              />
            </label>
            <Notice>{tried && refusalText(problemOf(player.cash))}</Notice>
            {(["checks", "corpses", "buried"] as const).map((field) => (
              <Stepper
                key={field}
                label={t(field)}
                value={player[field]}
                min={0}
                max={40}
                onChange={(count) => set(seat, { [field]: count })}
              />
            ))}
            <fieldset className="flex min-w-0 flex-wrap gap-1.5 text-sm">
              <legend className="mb-1.5 text-muted">{t("annexes")}</legend>
              {BONUS_CARDS.map((card) => (
                <button
                  key={card}
                  type="button"
                  aria-pressed={player.annexes.includes(card)}
                  onClick={() => toggle(seat, card)}
                  className={`${PICKABLE} min-w-11 grow`}
                >
                  {all(`bloodyInn.annexes.${card}`)}
                </button>
              ))}
            </fieldset>
          </section>
        ))}
      </div>
      <div className="max-w-lg">
        <ExitStackForm
          annexes={players.flatMap(({ annexes }) => annexes)}
          counts={exitStack}
          onChange={(counts) => onChange({ ...draft, exitStack: counts })}
        />
      </div>
      <ActionBar className="items-center">
        <Notice>{refusalText(companion.refusal)}</Notice>
        <div className="flex w-full max-w-lg gap-2">
          {view.filled && <Button onClick={onDone}>{all("common.cancel")}</Button>}
          <Button look="main" onClick={score} className="grow">
            {all("ledger.showScores")}
          </Button>
        </div>
      </ActionBar>
    </>
  );
}
