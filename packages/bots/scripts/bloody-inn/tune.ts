// Finds the weights of the Bloody Inn's rules of thumb by the cross-entropy method, and rewrites weights.json.
// Usage: tune.ts together|alone GENERATIONS. Its seeds start with "f", which no benchmark's do.
import { readFileSync, writeFileSync } from "node:fs";
import { STANDARD_INN, setupInn } from "@nightkeeper/engine/bloody-inn";
import { createRandom, itemAt, range, sum } from "@nightkeeper/engine/core";
import { quickInstinct } from "../../src/bloody-inn/instinct";
import { playToEnd } from "../../src/bloody-inn/search";
import type { Weights } from "../../src/bloody-inn/weights";
import { unit } from "../../src/bot";

const FILE = new URL("../../src/bloody-inn/weights.json", import.meta.url);
const [POPULATION, ELITE, GAMES] = [64, 14, 240];
const alone = process.argv[2] === "alone";
const set = alone ? "alone" : "together";
const read = (): Record<string, Weights> => JSON.parse(readFileSync(FILE, "utf8"));

const seedOf = (number: number): string => `f${number.toString(16).padStart(31, "0")}`;
const random = createRandom(seedOf(0));
const normal = (): number => sum(range(12).map(() => unit(random))) - 6;
const mean = (values: number[]): number => sum(values) / values.length;

const names = Object.keys(read()[set] ?? {}) as (keyof Weights)[];
const weightsOf = (values: number[]): Weights =>
  Object.fromEntries(names.map((name, index) => [name, Number(itemAt(values, index).toFixed(2))])) as Weights;

function fitness(candidate: Weights, rivals: Weights, generation: number): number {
  return mean(
    range(GAMES).map((game) => {
      const ruleSet = !alone && game % 3 === 0 ? "simplified" : "published";
      const inn = setupInn(
        { ...STANDARD_INN, ruleSet, length: alone ? "long" : "short" },
        alone ? 1 : game % 5 === 0 ? 2 : 4,
        seedOf(generation * GAMES + game),
      );
      const [own = 0, ...others] = playToEnd(inn, (table, seat) =>
        quickInstinct(table, seat, seat === 0 ? candidate : rivals),
      );
      return own - (alone ? 0 : 0.3 * mean(others));
    }),
  );
}

let centre = names.map((name) => read()[set]?.[name] ?? 0);
let spread = centre.map((value) => Math.abs(value) * 0.3 + 0.15);
for (const generation of range(Number(process.argv[3] ?? 40))) {
  const rivals = weightsOf(centre);
  const elite = range(POPULATION)
    .map(() => centre.map((value, index) => value + normal() * itemAt(spread, index)))
    .map((values) => ({ values, fitness: fitness(weightsOf(values), rivals, generation) }))
    .sort((a, b) => b.fitness - a.fitness)
    .slice(0, ELITE);
  const columns = names.map((_, index) => elite.map(({ values }) => itemAt(values, index)));
  spread = columns.map(
    (column, index) =>
      0.7 * itemAt(spread, index) +
      0.3 * Math.sqrt(mean(column.map((value) => (value - itemAt(centre, index)) ** 2))),
  );
  centre = columns.map(mean);
  console.log(generation, mean(elite.map((each) => each.fitness)).toFixed(1));
  writeFileSync(FILE, `${JSON.stringify({ ...read(), [set]: weightsOf(centre) }, null, 2)}\n`);
}
