import { beforeAll, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { newKey } from "../plumbing/secrets";
import {
  belongingsOf,
  CALLS,
  call,
  EXAMPLES,
  everyRow,
  handlesOf,
  member,
  PRIVATE_NAME,
} from "../testing/calls";
import { testSite } from "../testing/party";
import { appRouter } from ".";

const site = testSite("embedded");
const { procedures } = appRouter._def;

/** The belongings that everyone else aims at, and the rows that hold them. */
let theirs: Awaited<ReturnType<typeof belongingsOf>>;
let theirRows: string[];
const CALLERS = ["a guest", "an account", "the owner's ended session"];
const callers = {};

beforeAll(async () => {
  // A limit would answer most of these calls before they reached the code under test.
  vi.spyOn(site.services.rates, "allow").mockResolvedValue(true);
  const owner = await member(site, undefined, PRIVATE_NAME);
  const oldSession = await site.services.identities.sessionOf(owner.id);
  await owner.api.account.signOutEverywhere();
  const [guest, account] = [await site.guest(), await member(site)];
  callers["a guest"] = { id: guest.id, own: await belongingsOf(site, guest, "Guest") };
  callers["an account"] = { id: account.id, own: await belongingsOf(site, account, "Account") };
  callers["the owner's ended session"] = {
    id: await site.services.identities.resolve(oldSession),
    own: callers["a guest"].own,
  };
  theirs = await belongingsOf(site, owner, PRIVATE_NAME);
  const isTheirs = (row) => Object.values(theirs.ids).some((id) => row.includes(id));
  theirRows = (await everyRow(site)).filter(isTheirs);
});

const POINTS_AT = {
  User: ["userId", "ownerId", "facilitatorId", "pool"],
  GameTable: ["tableId", "matchId"],
  Match: ["tableId", "matchId"],
  Regular: ["regularId", "typedId", "mergedInto"],
  LoggedGame: ["game", "mergedInto"],
  Import: ["importId"],
};

/** A row's references as "column id". */
const referencesOf = (text: string): string[] =>
  Object.entries(Object.values(JSON.parse(text))[0]).map(([column, id]) => `${column} ${id}`);

/** Nothing of theirs has changed or gone, and nothing new refers to it. */
async function expectUntouched(after: string) {
  await site.settled();
  await site.services.filing.catchUp();
  const [rows, before] = [new Set(await everyRow(site)), new Set(theirRows)];
  const toTheirs = new Set(
    theirRows.flatMap((text) => {
      const [[table, { id }]] = Object.entries(JSON.parse(text));
      return (POINTS_AT[table] ?? []).map((column) => `${column} ${id}`);
    }),
  );
  const attached = (row) => referencesOf(row).some((reference) => toTheirs.has(reference));
  expect(
    {
      changed: theirRows.filter((row) => !rows.has(row)),
      added: [...rows].filter((row) => !before.has(row) && attached(row)),
    },
    after,
  ).toEqual({ changed: [], added: [] });
}

/** The names of the handles that an input is made from. */
function handlesIn(inputOf): string[] {
  const handles = handlesOf(theirs, theirs);
  const text = JSON.stringify(inputOf(handles)) ?? "";
  return Object.keys(handles).filter((name) => text.includes(handles[name]));
}

const isChosen = (place: string) => place.startsWith("fresh");

/** A key is tried everywhere but in the place that it is for. */
const strangersFor = (place: string) =>
  Object.entries({ ...theirs.ids, ...(!isChosen(place) && theirs.keys) }).filter(
    ([kind]) => kind !== place || kind in theirs.ids,
  );

async function answerTo(caller, path, input): Promise<string> {
  const { code, error, answer } = await call(site, caller.id, path, input);
  const text = JSON.stringify({ code, message: error?.message, answer });
  expect(text, path).not.toMatch(/INTERNAL_SERVER_ERROR|storageDown|tooManyTables/);
  return text;
}

const shownIn = (answer: string, secrets, input) =>
  [PRIVATE_NAME, ...Object.values(secrets)].filter(
    (secret) => answer.includes(secret) && !JSON.stringify(input ?? null).includes(secret),
  );

/** Where a schema takes an id or a key, as paths such as `command.member`. */
function idFields(schema, path = []): string[] {
  if (schema.pattern) return schema.pattern.startsWith("^[\\w-]") ? [path.join(".")] : [];
  return [
    ...[schema.anyOf, schema.oneOf, schema.allOf]
      .flatMap((all) => all ?? [])
      .map((one) => idFields(one, path)),
    ...Object.entries(schema.properties ?? {}).map(([name, inner]) => idFields(inner, [...path, name])),
    schema.items ? idFields(schema.items, [...path, 0]) : [],
  ].flat();
}

test("the walk knows every procedure, and every field that takes an id", () => {
  expect(Object.keys(CALLS).sort()).toEqual(Object.keys(procedures).sort());
  const handles = handlesOf(theirs, theirs);
  const missed = Object.entries(CALLS).flatMap(([path, [, ...inputs]]) =>
    procedures[path]._def.inputs
      .flatMap((schema) => idFields(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" })))
      .filter((field) => {
        const valueIn = (input) => field.split(".").reduce((inner, name) => inner?.[name], input);
        return !inputs.some((inputOf) => Object.values(handles).includes(valueIn(inputOf(handles))));
      })
      .map((field) => `${path}: ${field}`),
  );
  expect(missed).toEqual([]);
});

describe.each(CALLERS)("%s", (who) => {
  test("gets the same answer for someone else's id as for one that does not exist, and changes nothing", async () => {
    const caller = callers[who];
    for (const { path, inputOf } of EXAMPLES.filter(({ rule }) => rule !== "creates")) {
      const places = handlesIn(inputOf);
      // One place at a time: among the caller's own ids, and where there is another, among the owner's.
      const bases = places.length > 1 ? [caller.own, theirs] : [caller.own];
      for (const base of bases) {
        for (const place of places.filter((each) => !isChosen(each))) {
          const inputWith = (id) => inputOf({ ...handlesOf(base, caller.own), [place]: id });
          const unknown = new Map();
          for (const [kind, id] of strangersFor(place)) {
            if (!unknown.has(id.length))
              unknown.set(id.length, await answerTo(caller, path, inputWith(newKey().slice(0, id.length))));
            const answer = await answerTo(caller, path, inputWith(id));
            const aim = `${path} with their ${kind} as ${place}`;
            expect(answer, aim).toBe(unknown.get(id.length));
            expect(shownIn(answer, { ...theirs.ids, ...theirs.keys }, inputWith(id)), aim).toEqual([]);
          }
        }
      }
      if (places.length > 0) await expectUntouched(path);
    }
  });
});

// These come last, as they leave the callers with things of their own under some of the owner's ids.
describe.each(CALLERS)("%s", (who) => {
  test("can make nothing under someone else's id that replaces, joins or shows what is theirs", async () => {
    const caller = callers[who];
    for (const { path, rule, inputOf } of EXAMPLES) {
      const places = handlesIn(inputOf).filter((place) => rule === "creates" || isChosen(place));
      for (const place of places) {
        for (const [kind, id] of strangersFor(place)) {
          const base = isChosen(place) ? caller.own : theirs;
          const input = inputOf({ ...handlesOf(base, caller.own), [place]: id });
          const shown = shownIn(await answerTo(caller, path, input), theirs.keys, input);
          expect(shown, `${path} with their ${kind} as ${place}`).toEqual([]);
        }
      }
      if (places.length > 0) await expectUntouched(path);
    }
  });
});

test("every procedure keeps its stated rule for a stranger and for a visitor", async () => {
  for (const { path, rule, inputOf } of EXAMPLES) {
    const madeUp = Object.keys(theirs.keys).map((kind) => [kind, newKey()]);
    const input = inputOf(handlesOf(theirs, { keys: Object.fromEntries(madeUp) }));
    const [visitor, stranger] = [
      await call(site, null, path, input),
      await call(site, (await site.guest()).id, path, input),
    ];
    expect({ path, visitor: visitor.code, stranger: stranger.code }).toEqual({
      path,
      visitor: {
        anyone: undefined,
        self: "UNAUTHORIZED",
        creates: "UNAUTHORIZED",
        members: expect.stringMatching(/UNAUTHORIZED|NOT_FOUND/),
      }[rule],
      stranger: rule === "members" ? "NOT_FOUND" : undefined,
    });
    expect(JSON.stringify([visitor, stranger])).not.toContain(PRIVATE_NAME);
  }
  await expectUntouched("every procedure");
});

test("the owner is let in by every input that turned the others away", async () => {
  for (const { path, inputOf } of EXAMPLES.filter(({ rule }) => rule === "members")) {
    const { code } = await call(site, theirs.ids.user, path, inputOf(handlesOf(theirs, theirs)));
    expect(code, path).toBeUndefined();
  }
});
