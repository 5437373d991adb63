import { isScored, outcomesOf, readScore, totalOf, totalsOf } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { withTrueMinus } from "@/i18n/numbers";
import { Face } from "@/ui/Face";
import { Icon } from "@/ui/Icon";
import { ScoreField } from "../Keypad";
import { Fitted } from "./Fitted";
import { isByRounds, type KeptPad } from "./kept-pad";

export interface Cell {
  row: number;
  seat: number;
}

interface Props {
  pad: KeptPad;
  active: Cell | null;
  labelOf(cell: Cell): string;
  onActive(cell: Cell): void;
  onChange(cell: Cell, text: string): void;
}

/** It scrolls by itself, so that names, totals and labels stay in view. */
export function PadTable({ pad, active, labelOf, onActive, onChange }: Props): ReactNode {
  const t = useTranslations("plays.pad");
  const { players, rows, first, game } = pad;
  const byRounds = isByRounds(pad);
  const totals = totalsOf(rows, players.length);
  const leads = outcomesOf(
    isScored(game.wonBy) ? game.wonBy : "none",
    totals.map((score) => ({ score })),
  );
  const labelWidth = byRounds ? 1.75 : 4.5;
  const scores = [...totals, ...rows.flatMap(({ cells }) => cells.map(readScore))];
  const longest = Math.max(...scores.map((score) => String(score ?? 0).length));
  // The table scrolls sideways before it cuts a number short.
  const columnWidth = Math.max(3.15, 1.05 + longest * 0.7);
  return (
    <div
      className="min-h-0 scroll-pt-36 overflow-auto overscroll-contain pb-1.5"
      style={{ scrollPaddingLeft: `${labelWidth}rem` }}
    >
      <table
        className="mx-auto w-full table-fixed border-separate border-spacing-0 text-center"
        style={{
          minWidth: `${labelWidth + players.length * columnWidth}rem`,
          maxWidth: `${labelWidth + players.length * Math.max(11, columnWidth)}rem`,
        }}
      >
        <thead className="sticky top-0 z-2 bg-ground">
          <tr>
            <td className="sticky left-0 z-1 bg-ground" style={{ width: `${labelWidth}rem` }} />
            {players.map(({ name, portrait }, seat) => (
              <th key={name} scope="col" className="px-0.5 pt-2 pb-1.5 align-top">
                <span className="relative inline-flex">
                  <Face portrait={portrait} className="size-10 wide:size-14" />
                  {seat === first && (
                    <span
                      role="img"
                      aria-label={t("goesFirst")}
                      className="absolute -top-1.5 -right-2 grid size-5.5 animate-pop place-items-center rounded-full bg-parchment text-sm text-ink"
                    >
                      <Icon name="dice" />
                    </span>
                  )}
                </span>
                <span className="block truncate text-xs wide:text-lg">{name}</span>
                <span
                  data-total
                  className={`mt-0.5 block rounded-lg text-lg tabular-nums wide:text-3xl ${leads[seat]?.won ? "bg-candle text-ink" : "bg-raised"}`}
                >
                  <Fitted>{withTrueMinus(totals[seat] ?? 0)}</Fitted>
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, cells }, row) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a round is its number
            <tr key={row}>
              <th
                scope="row"
                className="sticky left-0 z-1 bg-ground pr-1 text-left text-sm leading-tight font-semibold text-muted"
              >
                {label || row + 1}
              </th>
              {players.map(({ name }, seat) => (
                <td key={name} className="relative p-0.5">
                  <ScoreField
                    label={labelOf({ row, seat })}
                    value={cells[seat] ?? ""}
                    active={active?.row === row && active.seat === seat}
                    onFocus={() => onActive({ row, seat })}
                    onChange={(text) => onChange({ row, seat }, text)}
                    className={`scroll-mb-1! bg-panel! px-0.5! ${byRounds && row > 0 ? "pb-2.5" : ""}`}
                  />
                  {byRounds && row > 0 && cells[seat] && (
                    <span className="pointer-events-none absolute inset-x-1 bottom-1 truncate text-[0.7rem] leading-none text-muted tabular-nums">
                      {withTrueMinus(totalOf(rows.slice(0, row + 1), seat) ?? 0)}
                    </span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
