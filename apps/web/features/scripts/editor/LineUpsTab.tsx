import { range } from "@nightkeeper/engine/core";
import { type LineUp, lineUpFor, SCRIPT_LIMITS as MOST, usualDeck } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Stepper } from "@/ui/Stepper";
import { PlayerCount, RoleTiles, useDeckWarnings } from "../DeckPicker";
import { AddButton, type EditProps } from "./fields";

/** The roles that a table starts from, and any quests, for each number of players. */
export function LineUpsTab({ script: edited, onChange }: EditProps): ReactNode {
  const t = useTranslations("editor.lineUp");
  const [chosen, setChosen] = useState(edited.players.min);
  const players = Math.max(edited.players.min, Math.min(edited.players.max, chosen));
  // It is the line-up that says how large each side is.
  const script = { ...edited, fixedSides: false };
  const own = lineUpFor(script, players);
  const { deck, quests }: LineUp = own ?? { players, deck: usualDeck(script, players), quests: [] };
  const table = { players, deck, options: {} };
  const warnings = useDeckWarnings(script, table);
  const others = script.lineUps.filter((each) => each !== own);
  const set = (part: Partial<LineUp>): void =>
    onChange({ ...edited, lineUps: [...others, { players, deck, quests, ...part }] });
  const setQuest = (index: number, size: number, fails: number): void =>
    set({ quests: quests.with(index, { size, fails: Math.min(size, fails) }) });

  return (
    <div className="flex flex-col gap-3">
      <PlayerCount script={script} table={table} onChange={(next) => setChosen(next.players)} />
      <p className="text-sm text-muted">{t(own ? "own" : "borrowed", { players })}</p>
      <RoleTiles script={script} table={table} onChange={(next) => set({ deck: next.deck })} />
      <Notice tone="hint">{warnings}</Notice>
      <h2 className="pt-2 text-2xl">{t("quests")}</h2>
      <p className="-mt-2 text-sm text-muted">{t("questsHint", { players })}</p>
      {range(quests.length).map((index) => {
        const { size = 1, fails = 1 } = quests[index] ?? {};
        const name = t("quest", { number: index + 1 });
        return (
          <fieldset key={index} aria-label={name} className="panel flex min-w-0 flex-col gap-1.5 px-3 pb-3">
            <div className="-mr-2 -mb-1 flex items-center justify-between font-semibold">
              {name}
              <IconButton
                icon="remove"
                label={t("removeQuest")}
                onClick={() => set({ quests: quests.toSpliced(index, 1) })}
              />
            </div>
            <Stepper
              label={t("size")}
              value={size}
              min={1}
              max={players}
              onChange={(value) => setQuest(index, value, fails)}
            />
            <Stepper
              label={t("fails")}
              value={fails}
              min={1}
              max={size}
              onChange={(value) => setQuest(index, size, value)}
            />
          </fieldset>
        );
      })}
      <AddButton
        count={quests.length}
        max={MOST.quests}
        onAdd={() =>
          set({ quests: [...quests, { size: quests.at(-1)?.size ?? Math.min(2, players), fails: 1 }] })
        }
      >
        {t("addQuest")}
      </AddButton>
      {own && (
        <Button icon="remove" onClick={() => onChange({ ...edited, lineUps: others })}>
          {t("remove", { players })}
        </Button>
      )}
    </div>
  );
}
