import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { belongingsOf, call, EXAMPLES, handlesOf, member, PRIVATE_NAME } from "../testing/calls";
import { testSite } from "../testing/party";

const site = testSite("embedded");

const ODD_VALUES = fc.oneof(
  fc.jsonValue({ maxDepth: 3 }),
  fc.string({ unit: "binary" }),
  fc.constantFrom(
    "\0",
    "\ud800",
    "__proto__",
    "constructor",
    "'; --",
    "x".repeat(5000),
    "a".repeat(22),
    "0000-00-00",
    -1,
    0,
    1.5,
    99,
    2 ** 31,
    2 ** 53,
    Date.UTC(8999),
    null,
    [],
    {},
  ),
);

const placesIn = (value, path = []) => [
  path,
  ...(typeof value === "object" && value
    ? Object.keys(value).flatMap((key) => placesIn(value[key], [...path, key]))
    : []),
];
const replaced = (value, [key, ...rest], odd) =>
  key === undefined ? odd : Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, odd) });

test("no malformed input to any procedure makes the server fail", async () => {
  // A limit would answer most of these before they reached the code under test.
  vi.spyOn(site.services.rates, "allow").mockResolvedValue(true);
  const owner = await member(site, undefined, PRIVATE_NAME);
  const own = await belongingsOf(site, owner, PRIVATE_NAME);
  for (const { path, inputOf } of EXAMPLES) {
    const input = inputOf(handlesOf(own, own));
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...placesIn(input)), ODD_VALUES, async (place, odd) => {
        const { code, error, answer } = await call(site, owner.id, path, replaced(input, place, odd));
        if (code === "INTERNAL_SERVER_ERROR") throw new Error(`${path}: ${error.cause}`);
        expect(answer?.refused, path).not.toBe("storageDown");
      }),
      { seed: 1831, numRuns: input ? 150 : 3 },
    );
  }
});
