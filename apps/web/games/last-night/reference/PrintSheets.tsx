import { range } from "@nightkeeper/engine/core";
import { componentsFor, PLAYERS, pointStack, STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { Cards, type Face } from "../Card";
import { ActionCard } from "./ActionCard";

/** In millimetres. */
const CARD = { width: 60, height: 84 };
const PER_SHEET = 9;
const AID = ["setUp", "draft", "testimony", "move", "accuse", "awards", "end"] as const;

/** A length on paper, which the preview scales with its sheet. */
const mm = (length: number): string => `calc(var(--mm) * ${length})`;

function allCards(): Face[] {
  const { evidence, killCards, witnesses } = componentsFor(PLAYERS.max);
  return [
    ...evidence.map((value): Face => ({ kind: "evidence", value })),
    ...range(killCards).map((): Face => ({ kind: "kill" })),
    { kind: "police" },
    { kind: "culprit" },
    ...range(witnesses).map((): Face => ({ kind: "witness" })),
    ...pointStack(STANDARD_MATCH).map((value): Face => ({ kind: "points", value })),
  ];
}

/** Every sheet, for `PrintLayout` to size, and to show with or without the backs. */
export function PrintSheets(): ReactNode {
  const t = useTranslations("lastNightPrint");
  const name = useTranslations("games.last-night")("fullName");
  const cards = allCards();
  const sheet = (key: string, content: ReactNode, isBack = false): ReactNode => (
    <div
      key={key}
      data-sheet
      data-back={isBack || undefined}
      className="@container aspect-(--sheet) break-after-page bg-white text-ink [print-color-adjust:exact] last:break-after-auto"
    >
      <div className="grid size-full place-content-center [--mm:calc(100cqw/var(--sheet-width))]">
        {content}
      </div>
    </div>
  );

  return (
    <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3 print:block">
      {range(Math.ceil(cards.length / PER_SHEET)).flatMap((index) => [
        sheet(`front${index}`, <CardGrid faces={cards.slice(index * PER_SHEET, (index + 1) * PER_SHEET)} />),
        // Always a full sheet, so that it backs the cards whichever way the printer turns the paper.
        sheet(`back${index}`, <CardGrid faces={range(PER_SHEET).map(() => ({ kind: "back" }))} />, true),
      ])}
      {sheet(
        "action",
        <div style={{ gap: mm(20) }} className="flex flex-col items-center">
          <CutMarks columns={1} rows={1} width={150} height={150}>
            <ActionCard className="w-full" />
          </CutMarks>
          <span
            style={{ width: mm(28), fontSize: mm(14) }}
            className="grid aspect-square place-items-center rounded-full border border-dashed border-ink text-blood"
          >
            <Icon name="points" />
          </span>
        </div>,
      )}
      {sheet("actionBack", null, true)}
      {sheet(
        "aid",
        <div
          style={{ width: mm(176), fontSize: mm(4.1), gap: mm(4.5) }}
          className="flex flex-col leading-snug"
        >
          <h2 className="text-center text-[2.2em]">{name}</h2>
          {AID.map((part) => (
            <p key={part} className="border-t border-ink/30 pt-[0.7em]">
              <strong className="block font-title text-[1.35em] text-blood">{t(`aid.${part}.title`)}</strong>
              {t(`aid.${part}.text`)}
            </p>
          ))}
          <p className="text-center text-[0.7em]">{t("credit")}</p>
        </div>,
      )}
    </div>
  );
}

function CardGrid({ faces }: { faces: Face[] }): ReactNode {
  return (
    <CutMarks columns={3} rows={3} {...CARD}>
      <Cards faces={faces} className="w-full *:rounded-none *:shadow-none" />
    </CutMarks>
  );
}

/** Marks in the margin, and no lines on the cards: a stray line would tell one card from another. */
function CutMarks({
  columns,
  rows,
  width,
  height,
  children,
}: {
  columns: number;
  rows: number;
  width: number;
  height: number;
  children: ReactNode;
}): ReactNode {
  const [right, bottom] = [columns * width, rows * height];
  const marks = [
    ...range(columns + 1).map((column) => `M${column * width} -7v5M${column * width} ${bottom + 2}v5`),
    ...range(rows + 1).map((row) => `M-7 ${row * height}h5M${right + 2} ${row * height}h5`),
  ];
  return (
    <div
      style={{ gridTemplate: `repeat(${rows}, ${mm(height)}) / repeat(${columns}, ${mm(width)})` }}
      className="relative grid"
    >
      {children}
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${right} ${bottom}`}
        className="absolute inset-0 size-full overflow-visible"
      >
        <path d={marks.join("")} stroke="black" strokeWidth="0.25" />
      </svg>
    </div>
  );
}
