import { itemAt, normalizeText, type Refusal, refuse } from "@nightkeeper/engine/core";
import { PLAY_LIMITS } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { newId } from "@/network/ids";
import { useDraft } from "@/storage/useDraft";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Field } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { portraitsOfNames } from "../../companion/portraits";
import { addToRoster, useRoster } from "../../roster/roster";
import { GamePicker } from "../GamePicker";
import type { ChosenGame } from "../known";
import { People } from "../People";
import { blankSheetRow, type KeptPad } from "./kept-pad";

interface Setup {
  game: ChosenGame | null;
  /** Tonight's people, until they are changed. */
  names: string[] | null;
  /** As typed. Null for rounds. */
  categories: string | null;
}

const UNTOUCHED: Setup = { game: null, names: null, categories: null };

export const categoriesIn = (typed: string): string[] =>
  typed
    .split(/[,、，]/)
    .map(normalizeText)
    .filter(Boolean);

function check(names: string[], labels: string[]): Refusal | null {
  if (names.length === 0) return refuse("nobodyPlayed");
  const max = PLAY_LIMITS.rows;
  return labels.length === 0 || labels.length > max ? refuse("categoryCount", { max }) : null;
}

export function PadSetup({ onStart }: { onStart(pad: KeptPad): void }): ReactNode {
  const t = useTranslations("plays.pad");
  const refusalText = useRefusalText();
  const { here } = useRoster();
  const [setup, keep, discard] = useDraft("pad.setup", UNTOUCHED);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { game, categories } = setup;
  const names = setup.names ?? here;
  const change = (changed: Partial<Setup>): void => {
    setRefusal(null);
    keep({ ...setup, ...changed });
  };
  const choose = (chosen: ChosenGame | null): void =>
    change({
      game: chosen,
      ...(chosen?.name !== game?.name && { categories: chosen?.categories?.join(", ") || null }),
    });

  const start = (): void => {
    const labels = categories === null ? [""] : categoriesIn(categories);
    const refused = check(names, labels);
    setRefusal(refused);
    if (!game || refused) return;
    const [portraits, now] = [portraitsOfNames(names), Date.now()];
    onStart({
      ...{ id: newId(), game, first: null, startedAt: now, writtenAt: now },
      players: names.map((name, seat) => ({ name, portrait: itemAt(portraits, seat) })),
      rows: labels.map((label) => blankSheetRow(label, names.length)),
    });
    addToRoster(names);
    discard();
    scrollTo(0, 0);
  };
  return (
    <>
      <GamePicker game={game} onChange={choose} />
      {game && (
        <>
          <Choice
            legend={t("by")}
            options={[false, true].map((value) => ({ value, label: t(value ? "byCategories" : "byRounds") }))}
            value={categories !== null}
            onChange={(named) =>
              change({ categories: named ? (categories ?? game.categories?.join(", ") ?? "") : null })
            }
          />
          {categories !== null && (
            <Field
              label={t("categories")}
              hint={t("categoriesHint")}
              maxLength={PLAY_LIMITS.label}
              value={categories}
              onChange={(text) => change({ categories: text })}
            />
          )}
          <People names={names} onChange={(list) => change({ names: list })} />
          <ActionBar className="-mb-6">
            <Notice>{refusalText(refusal)}</Notice>
            <Button look="main" onClick={start}>
              {t("start")}
            </Button>
          </ActionBar>
        </>
      )}
    </>
  );
}
