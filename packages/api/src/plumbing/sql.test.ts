import { readdirSync, readFileSync } from "node:fs";
import { openSchema } from "@nightkeeper/db/testing";
import { afterAll, expect, test } from "vitest";
import "../index";
import { Statement, sql } from "./sql";

const schema = await openSchema();
afterAll(() => schema.close());

/** Stands for any parameters, with every optional one given. */
const anything = new Proxy({}, { get: () => "1" });

const textOf = ({ build }) => build(anything).text;

async function check({ columns, ...statement }) {
  const described = await schema.columnsOf(textOf(statement));
  // One that is only run may give anything.
  if (!columns) return;
  const declared = Object.entries(columns).map(([name, type]) => [name, type.replace("?", "")]);
  expect(described).toEqual(Object.fromEntries(declared));
}

test.each(Statement.all.map((statement) => [textOf(statement).replace(/\s+/g, " ").slice(0, 90), statement]))(
  "the schema can run this, and gives the columns that it declares: %s",
  (_, statement) => check(statement),
);

test.each([
  ["a column that is gone", sql`UPDATE "Seat" SET colour = ${"red"}`, undefined],
  ["a column of another type", sql`SELECT seq FROM "Move"`, { seq: "text" }],
  ["a column under another name", sql`SELECT seq FROM "Move"`, { number: "int4" }],
])("the check catches %s", async (_, text, columns) => {
  await expect(check({ build: () => text, columns })).rejects.toThrow();
});

test("no raw SQL goes round the check", () => {
  const source = new URL("..", import.meta.url);
  const raw = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.ts$/.test(file) && !file.includes("testing"))
    .filter((file) => /\$(query|execute)Raw/.test(readFileSync(new URL(file, source), "utf8")));
  expect(raw.map((file) => file.replaceAll("\\", "/"))).toEqual(["plumbing/sql.ts"]);
});
