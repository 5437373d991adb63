import { dealPortrait, normalizeText } from "@nightkeeper/engine/core";
import { PLAY_LIMITS } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "@/ui/Button";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import { LineForm } from "@/ui/LineForm";
import { Sheet } from "@/ui/Sheet";
import { portraitsOfNames } from "../../companion/portraits";
import { WonByChoice } from "../GamePicker";
import { AddPeople } from "../People";
import { blankSheetRow, isByRounds, type KeptPad } from "./kept-pad";

function withPlayers(pad: KeptPad, names: string[]): KeptPad {
  const players = [...pad.players];
  for (const name of names) {
    const taken = players.map(({ portrait }) => portrait);
    players.push({ name, portrait: dealPortrait(taken, portraitsOfNames([name])[0]) });
  }
  return {
    ...pad,
    players,
    rows: pad.rows.map((row) => ({ ...row, cells: [...row.cells, ...names.map(() => "")] })),
  };
}

function withoutPlayer(pad: KeptPad, seat: number): KeptPad {
  const { players, rows, first } = pad;
  return {
    ...pad,
    players: players.toSpliced(seat, 1),
    rows: rows.map((row) => ({ ...row, cells: row.cells.toSpliced(seat, 1) })),
    first: first === null || first === seat ? null : first - Number(first > seat),
  };
}

interface Props {
  pad: KeptPad;
  onChange(pad: KeptPad): void;
  onDiscard(): void;
  onClose(): void;
}

/** What is changed in mid-game. Only a player with nothing written can be taken out, so that no score is lost by a slip. */
export function PadMenu({ pad, onChange, onDiscard, onClose }: Props): ReactNode {
  const t = useTranslations("plays");
  const common = useTranslations("common");
  const [category, setCategory] = useState("");
  const [discarding, setDiscarding] = useState(false);
  const { players, rows, game } = pad;
  const addCategory = (): void => {
    const label = normalizeText(category.replaceAll(",", " "));
    if (label && rows.length < PLAY_LIMITS.rows)
      onChange({ ...pad, rows: [...rows, blankSheetRow(label, players.length)] });
    setCategory("");
  };
  return (
    <Sheet title={common("menu")} onClose={onClose}>
      <WonByChoice value={game.wonBy} onChange={(wonBy) => onChange({ ...pad, game: { ...game, wonBy } })} />
      <ul className="flex flex-wrap gap-1.5">
        {players.map(({ name }, seat) => (
          <li
            key={name}
            className="flex min-h-11 items-center rounded-xl bg-raised px-3 font-semibold has-[button]:pr-0"
          >
            {name}
            {players.length > 1 && rows.every(({ cells }) => !cells[seat]) && (
              <IconButton
                icon="close"
                label={t("people.remove", { name })}
                onClick={() => onChange(withoutPlayer(pad, seat))}
              />
            )}
          </li>
        ))}
      </ul>
      <AddPeople
        present={players.map(({ name }) => name)}
        onAdd={(names) => onChange(withPlayers(pad, names))}
      />
      {!isByRounds(pad) && (
        <LineForm
          label={t("pad.category")}
          action={t("pad.addCategory")}
          maxLength={PLAY_LIMITS.title}
          value={category}
          onChange={setCategory}
          onSubmit={addCategory}
        />
      )}
      <Button icon="remove" onClick={() => setDiscarding(true)}>
        {t("pad.discard")}
      </Button>
      {discarding && (
        <ConfirmSheet
          title={t("pad.discard")}
          action={t("pad.discard")}
          onConfirm={async () => onDiscard()}
          onClose={() => setDiscarding(false)}
        >
          {t("pad.discardText")}
        </ConfirmSheet>
      )}
    </Sheet>
  );
}
