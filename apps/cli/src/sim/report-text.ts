import type { SimulationSetup } from "@nightkeeper/bots";
import { type Report, roleKey } from "./simulate";

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function aligned(rows: string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join("   ")
      .trimEnd(),
  );
}

export function reportText(report: Report, { roles }: SimulationSetup): string {
  const { games, finished, rotated, seats } = report;
  const names = roles?.names ?? [];
  const balance = report[`${names[0]}WinRate`];
  const rows = seats.map((seat, index) => [
    String(index + 1),
    seat.bot,
    `${seat.meanScore.toFixed(1)} ± ${seat.scoreMargin.toFixed(1)}`,
    `${percent(seat.winRate)} ± ${percent(seat.winMargin)}`,
    ...names
      .flatMap((role) => seat[roleKey(role)] ?? [])
      .map(({ winRate, cases }) => `${percent(winRate)} of ${cases}`),
  ]);
  const heading = [
    rotated ? "Bot" : "Seat",
    "Level",
    "Mean score",
    "Wins",
    ...names.map((role) => `Won as ${role}`),
  ];
  return [
    `${finished} of ${games} games finished.${rotated ? " The bots took turns in each seat." : ""}`,
    ...aligned([heading, ...rows]),
    ...(balance === undefined ? [] : [`The ${names[0]} won ${percent(balance)} of the ${roles?.contests}.`]),
    "± is a 95% confidence interval. A shared win is split.",
  ].join("\n");
}
