import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countOf, isRefusal, range } from "../core";
import {
  ACTIONS,
  blankScript,
  calledWith,
  checkScript,
  deal,
  deckWarnings,
  filled,
  inBreaths,
  lineOf,
  newRole,
  newStep,
  questTrack,
  resized,
  stepsTold,
  tell,
  tellDay,
  textOfCue,
  usualDeck,
  withCall,
  withoutOption,
  withoutRole,
  withoutSide,
} from ".";
import { BUILT_IN_SCRIPTS } from "./built-in";
import { readScript, readScriptFile } from "./file";
import { everySituation, FIXTURE_TEXT, ghostShip } from "./testing/situations";

const { avalon } = BUILT_IN_SCRIPTS;
const MANNER = { language: "en", short: false, stretch: 1 };
const SIX = { players: 6, deck: { sailor: 3, twin: 2, ghost: 1, siren: 1 }, options: ["fog"], night: 1 };
const words = (beats) => beats.map(({ cue }) => textOfCue(cue)).join(" / ");

describe("a file of format 1", () => {
  test.each([
    [{}, {}, "Sleep. / The ghost and Siren may look. There are two. / Twins, wave to Siren. / Rest. / Wake."],
    [
      {},
      { language: "ko" },
      "잠드세요. / 유령과 인어는 눈을 뜨세요. 모두 두 명입니다. / 쌍둥이는 인어를 향해 손을 흔드세요. / 쉬세요. / 일어나세요.",
    ],
    [{ night: 2 }, { short: true }, "Sleep. / Look. / The fog thickens. / Rest. / Wake."],
    [{ night: 2, options: [] }, { short: true }, "Sleep. / Look. / Rest. / Wake."],
    [{ players: 5 }, { short: true }, "Sleep. / Look. / Rest. / Wake."],
    [
      { deck: { sailor: 5, ghost: 2 } },
      {},
      "Sleep. / The ghosts may look. There are two. / The sea is calm. / Rest. / Wake.",
    ],
  ])("with %j and %j tells: %s", (situation, manner, expected) => {
    expect(words(tell(ghostShip(), "night", { ...SIX, ...situation }, { ...MANNER, ...manner }))).toBe(
      expected,
    );
  });

  test("one setting stretches every wait of the night, which is masked from the first line to the last call", () => {
    const beats = tell(ghostShip(), "night", SIX, { ...MANNER, stretch: 1.5 });
    expect(beats.map(({ chime, hold, eyesClosed }) => [chime, hold.ms, eyesClosed])).toEqual([
      ["closeEyes", 3000, true],
      [undefined, 7500, true],
      [undefined, 1500, true],
      [undefined, 1500, true],
      ["openEyes", 1500, false],
    ]);
  });

  test("the day has its warnings, and is not stretched", () => {
    const day = tellDay(ghostShip(), SIX, { ...MANNER, stretch: 2 }, 180);
    expect(words(day)).toBe("All hands. / Time is up. / Vote.");
    expect([day[0].hold.ms, words(day[0].hold.warnings)]).toEqual([
      180_000,
      "One minute left. / Ten seconds left.",
    ]);
  });

  const changed = (from, to) => FIXTURE_TEXT.replace(from, to);
  test.each([
    [" \n", "scriptEmpty"],
    [FIXTURE_TEXT.slice(0, -20), "scriptCutOff"],
    ["name,score", "notAScript"],
    ["[]", "notAScript"],
    ['{"format":"nightkeeper-history","version":1}', "scriptIsHistory"],
    [changed('"version": 1', '"version": 2'), "scriptTooNew"],
    [changed('"min": 4', '"min": 9'), "scriptDamaged"],
    [changed('"side": "dead", "needs"', '"side": "alive", "needs"'), "scriptRoleDamaged", 4],
    [changed('"id": "twin"', '"id": "sailor"'), "scriptRoleDamaged", 1],
    [changed('"sailor": 3', '"cook": 3'), "scriptLineUpDamaged", 1],
    [changed('"option": "fog"', '"option": "rain"'), "scriptStepDamaged", 4],
    [changed('"if": "firstNight"', '"if": "holder"'), "scriptStepDamaged", 3],
    [changed("Rest.", "a".repeat(241)), "scriptStepDamaged", 6],
  ])("that is spoilt (%#) is refused with its cause", (text, refused, number) => {
    expect(readScriptFile(text)).toEqual({ refused, ...(number && { figures: { number } }) });
  });

  test("that is too long in all, or has too many steps, is refused", () => {
    const line = { en: "a".repeat(240), ko: "가".repeat(240) };
    const withSteps = (count) =>
      readScript({ ...ghostShip(), steps: range(count).map((at) => ({ id: `s${at}`, line })) }).refused;
    expect([50, 120, 121].map(withSteps)).toEqual([undefined, "scriptTooLong", "scriptTooMany"]);
  });
});

describe("a line", () => {
  const said = (text, names, language = "ko") => {
    const roles = names.map((name, at) => ({ ...newRole(`r${at}`, "side1"), name: { [language]: name } }));
    const step = { ...newStep("s"), roles: roles.map(({ id }) => id), line: { [language]: text } };
    return lineOf(
      { ...blankScript(language), roles },
      step,
      Object.fromEntries(roles.map(({ id }) => [id, 1])),
      language,
    );
  };

  test.each([
    ["{역할}은 보세요", ["마녀"], "마녀는 보세요"],
    ["{역할}는 보세요", ["멀린"], "멀린은 보세요"],
    ["{역할}은(는) 보세요", ["마녀"], "마녀는 보세요"],
    ["{roles}이/가 봅니다", ["늑대", "경찰"], "늑대와 경찰이 봅니다"],
    ["{역할}(으)로 바뀝니다", ["경찰"], "경찰로 바뀝니다"],
    ["{역할}로 바뀝니다", ["시민"], "시민으로 바뀝니다"],
    ["{역할}를 보세요", ["멀린", "마녀", "오베론"], "멀린, 마녀, 오베론을 보세요"],
    ["{역할}는 보세요", ["요원 7"], "요원 7은 보세요"],
    ["{역할}은 보세요", ["요원 2"], "요원 2는 보세요"],
    ["{역할}는 보세요", ["Merlin"], "Merlin은 보세요"],
    ["{역할}은 보세요", ["Morgana"], "Morgana는 보세요"],
    ["{역할}는 보세요", ["유령👻"], "유령👻은 보세요"],
    ["{역할}은 보세요", ["👻"], "👻는 보세요"],
    ["{역할}이라고 하세요", ["시민"], "시민이라고 하세요"],
    ["{역할}에게 보여 주세요", ["마녀"], "마녀에게 보여 주세요"],
    ["{수}명이 깹니다", ["가", "나"], "두 명이 깹니다"],
    ["모두 {수}가 깹니다", ["가", "나", "다"], "모두 셋이 깹니다"],
    ["｛역할｝ 차례", ["$& {수}"], "$& {수} 차례"],
  ])("%s with %j reads %s", (text, names, expected) => {
    expect(said(text, names)).toBe(expected);
  });

  test("in English lists three with one and", () => {
    expect(said("Wake, {Roles}: all {count}.", ["Ann", "Bo", "Cy"], "en")).toBe(
      "Wake, Ann, Bo and Cy: all three.",
    );
  });

  test("that is long is told in breaths, which lose no word", () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom("눈을", "뜨세요.", "a".repeat(70), "😀😀", "Go!"), {
          minLength: 1,
          maxLength: 60,
        }),
        (parts) => {
          const breaths = inBreaths(parts.join(" "), "ko");
          expect(breaths.join("").replaceAll(" ", "")).toBe(parts.join(""));
          expect(Math.max(...breaths.map((each) => [...each].length))).toBeLessThanOrEqual(60);
        },
      ),
      { seed: 19 },
    );
  });
});

describe("a deck", () => {
  const picked = (deck) => Object.fromEntries(Object.entries(deck).filter(([, copies]) => copies > 0));

  test("takes a picked role in place of one of its own side, and keeps it for another number of players", () => {
    const seven = filled(avalon, 7, { ...usualDeck(avalon, 7), percival: 1, morgana: 1, oberon: 1 });
    expect(picked(seven)).toEqual({ merlin: 1, percival: 1, servant: 2, assassin: 1, morgana: 1, oberon: 1 });
    expect(picked(resized(avalon, seven, 7, 10))).toEqual({ ...picked(seven), servant: 4, minion: 1 });
    expect(deckWarnings(avalon, 5, resized(avalon, seven, 7, 5))).toContainEqual({
      kind: "sideSize",
      side: "evil",
      cards: 3,
      wanted: 2,
    });
  });

  test("is dealt evenly", () => {
    const merlinAt = range(2000).map((seed) =>
      deal(avalon, usualDeck(avalon, 5), String(seed)).indexOf("merlin"),
    );
    for (const seat of range(5)) expect(Math.abs(countOf(merlinAt, seat) - 400)).toBeLessThan(70);
  });
});

test.each([
  [[0, 0, 1, 1], "succeeded", 0],
  [[1, 0, 1, 1], null, 0],
  [[1, 0, 1, 2], "failed", 0],
  [["rejected", "rejected", 0, "rejected"], null, 1],
  [Array(5).fill("rejected"), "failed", 5],
])("for seven, the quests %j have %s", (entries, outcome, rejections) => {
  expect(questTrack(avalon.lineUps[2].quests, entries)).toMatchObject({ outcome, rejections });
});

test("a game with no quests is never decided by them", () => {
  expect(questTrack([], []).outcome).toBeNull();
});

describe("for random scripts", () => {
  const role = fc.constantFrom("sailor", "twin", "ghost", "siren");
  const roles = fc.uniqueArray(role, { maxLength: 2 });
  const is = fc.constantFrom("atLeast", "exactly", "atMost");
  const condition = fc.oneof(
    fc.record({ if: fc.constantFrom("all", "any", "none"), roles }),
    fc.record({ if: fc.constant("count"), role, is, number: fc.nat(9) }),
    fc.record({ if: fc.constant("players"), is, number: fc.nat(9) }),
    fc.record({ if: fc.constantFrom("firstNight", "laterNights") }),
    fc.record({ if: fc.constant("option"), option: fc.constant("fog"), on: fc.boolean() }),
  );
  const scripts = fc
    .array(
      fc.record({ action: fc.constantFrom(...ACTIONS), roles, when: fc.array(condition, { maxLength: 2 }) }),
      { maxLength: 8 },
    )
    .map((steps) => ({
      ...ghostShip(),
      steps: steps.map((step, at) => ({ ...newStep(`s${at}`), ...step })),
    }));
  const situations = everySituation(ghostShip());
  const ids = (script, situation) => stepsTold(script, "night", situation).map(({ id }) => id);

  /** Plays one night, and notes each role whose eyes are still open when others are called or it ends. */
  function leftOpen(script, situation) {
    const found = [];
    let open = [];
    for (const { id, action, roles } of stepsTold(script, "night", situation)) {
      if (action === "wake" || action === "open")
        found.push(...open.filter(([, each]) => action === "wake" || !roles.includes(each)));
      if (action === "sleep" || action === "close")
        open = open.filter(([, each]) => action === "close" && !roles.includes(each));
      if (action === "open")
        open.push(...roles.filter((each) => situation.deck[each] > 0).map((each) => [id, each]));
    }
    return [...found, ...open].map(String);
  }

  test("the warnings are those found by playing every game", () => {
    const seen = new Set();
    fc.assert(
      fc.property(scripts, (script) => {
        const of = (wanted) => checkScript(script).filter(({ kind }) => kind === wanted && seen.add(kind));
        const told = new Set(situations.flatMap((situation) => ids(script, situation)));
        expect(of("neverRuns").map(({ step }) => step)).toEqual(
          script.steps.map(({ id }) => id).filter((id) => !told.has(id)),
        );
        expect(new Set(of("eyesLeftOpen").map(({ step, role }) => `${step},${role}`))).toEqual(
          new Set(situations.flatMap((situation) => leftOpen(script, situation))),
        );
      }),
      { seed: 19, numRuns: 300 },
    );
    expect(seen.size).toBe(2);
  });

  test("removing a role, an option or a side leaves a sound script, which tells what it told without them", () => {
    fc.assert(
      fc.property(scripts, (script) => {
        const less = withoutSide(withoutOption(withoutRole(script, "twin"), "fog"), "dead");
        expect(isRefusal(readScript(less))).toBe(false);
        const without = situations.filter(({ deck, options }) => deck.twin === 0 && options.length === 0);
        expect(without.map((each) => ids(less, each))).toEqual(without.map((each) => ids(script, each)));
      }),
      { seed: 19, numRuns: 200 },
    );
  });
});

describe("a new script", () => {
  const blank = blankScript("en");
  const script = withCall(blank, blank.roles[0]);
  const kinds = (steps) => checkScript({ ...script, steps }).map(({ kind }) => kind);

  test("with a role woken has nothing to warn of", () => {
    expect([kinds(script.steps), isRefusal(readScript(script))]).toEqual([[], false]);
  });

  test.each([
    [0, "eyesNotClosed"],
    [2, "eyesLeftOpen"],
    [3, "neverWoken"],
  ])("without its step %i warns: %s", (index, kind) => {
    expect(kinds(script.steps.toSpliced(index, 1))).toEqual([kind]);
  });
});

test("a traitor added to Avalon is warned of, until he is called with the minions", () => {
  const added = { ...avalon, roles: [...avalon.roles, newRole("lancelot", "evil")] };
  const called = calledWith(added, "lancelot", "minion");
  const situation = {
    players: 5,
    deck: { merlin: 1, servant: 2, assassin: 1, lancelot: 1 },
    options: [],
    night: 1,
  };
  expect([checkScript(added), checkScript(called)]).toEqual([[{ kind: "leftOut", role: "lancelot" }], []]);
  expect(words(tell(called, "night", situation, MANNER))).toContain("find two of your enemies");
});

test("a number of players that lacks the others' quest track is warned of", () => {
  expect(checkScript({ ...avalon, players: { min: 5, max: 11 } })).toEqual([
    { kind: "noQuests", players: 11 },
  ]);
});
