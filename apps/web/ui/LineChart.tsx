import { range } from "@nightkeeper/engine/core";
import type { ReactNode } from "react";
import { SeatMark, useSeatColour } from "./SeatMark";

interface Props {
  title: string;
  /** One for each point along the bottom. */
  labels: string[];
  /** A line has the colour of the seat at its place, unless it names another. */
  series: { name: string; values: number[]; seat?: number }[];
  /** Points of the first line to number, in this order. */
  marks?: number[];
  fromZero?: boolean;
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 190, 34, 16, 10, 24];
const DASHES = ["", "7 3", "2 3", "10 3 2 3"];
const MOST_LABELS = 9;

/** Round figures that span the values. */
function gridLines(low: number, high: number): number[] {
  const scale = 10 ** Math.max(0, Math.floor(Math.log10(high - low)) - 1);
  const step = scale * ([1, 2, 5, 10].find((size) => (high - low) / (size * scale) <= 5) ?? 20);
  const first = Math.floor(low / step);
  return range(Math.max(2, Math.ceil(high / step) - first + 1), first).map((index) => index * step);
}

/** A chart library would double a game screen's JavaScript. Screen readers get the figures as a table. */
export function LineChart({ title, labels, series, marks = [], fromZero = true }: Props): ReactNode {
  const values = series.flatMap((line) => line.values);
  const grid = gridLines(Math.min(...values, fromZero ? 0 : Infinity), Math.max(...values));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const x = (index: number): number =>
    LEFT + (index * (WIDTH - LEFT - RIGHT)) / Math.max(1, labels.length - 1);
  const y = (value: number): number => TOP + ((high - value) * (HEIGHT - TOP - BOTTOM)) / (high - low);
  const seatColour = useSeatColour();
  const every = Math.ceil(labels.length / MOST_LABELS);
  const points = range(labels.length);

  return (
    <figure className="panel relative overflow-hidden p-3">
      <figcaption className="font-semibold">{title}</figcaption>
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        className="max-h-52 w-full fill-muted text-[11px]"
      >
        {grid.map((value) => (
          <g key={value}>
            <path d={`M${LEFT} ${y(value)}H${WIDTH - RIGHT}`} className="stroke-line" />
            <text x={LEFT - 5} y={y(value) + 4} textAnchor="end">
              {value}
            </text>
          </g>
        ))}
        {points
          .filter((index) => (labels.length - 1 - index) % every === 0)
          .map((index) => (
            <text key={index} x={x(index)} y={HEIGHT - 6} textAnchor="middle">
              {labels[index]}
            </text>
          ))}
        {series.map(({ name, values, ...line }, seat) => (
          <g key={name} stroke={seatColour(line.seat ?? seat)} fill={seatColour(line.seat ?? seat)}>
            <polyline
              points={values.map((value, index) => `${x(index)},${y(value)}`).join(" ")}
              fill="none"
              strokeWidth="2.2"
              strokeLinejoin="round"
              strokeDasharray={DASHES[seat]}
            />
            <circle cx={x(values.length - 1)} cy={y(values.at(-1) ?? 0)} r={series.length > 1 ? 6.5 : 3} />
            {series.length > 1 && (
              <text
                x={x(values.length - 1)}
                y={y(values.at(-1) ?? 0) + 3.5}
                textAnchor="middle"
                stroke="none"
                className="fill-ink text-[10px] font-bold"
              >
                {seat + 1}
              </text>
            )}
          </g>
        ))}
        {marks.map((index, rank) => (
          <g key={index} transform={`translate(${x(index)} ${y(series[0]?.values[index] ?? 0)})`}>
            <circle r="8" className="fill-blood stroke-parchment" />
            <text y="3.5" textAnchor="middle" className="fill-white text-[10px] font-bold">
              {rank + 1}
            </text>
          </g>
        ))}
      </svg>
      {series.length > 1 && (
        <ul aria-hidden="true" className="flex flex-wrap justify-center gap-x-4 gap-y-1 text-sm">
          {series.map(({ name }, seat) => (
            <li key={name} className="flex items-center gap-1.5">
              <b className="text-muted">{seat + 1}</b>
              <SeatMark seat={seat} />
              {name}
            </li>
          ))}
        </ul>
      )}
      <div className="sr-only">
        <table>
          <thead>
            <tr>
              <td />
              {series.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map((index) => (
              <tr key={index}>
                <th scope="row">{labels[index]}</th>
                {series.map(({ name, values }) => (
                  <td key={name}>{values[index]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
