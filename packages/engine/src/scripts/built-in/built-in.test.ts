import { describe, expect, test } from "vitest";
import { cuesOf } from "../../narrator";
import {
  checkScript,
  deckWarnings,
  everyLine,
  LANGUAGES,
  lineOf,
  lineUpFor,
  stepsTold,
  tell,
  tellDay,
  textOfCue,
  usualDeck,
} from "..";
import { readScript } from "../file";
import { everySituation } from "../testing/situations";
import { BUILT_IN_SCRIPTS } from ".";

const { avalon, resistance, werewolf } = BUILT_IN_SCRIPTS;

/** Who wakes and who signals, in order, as "open seer". */
const calls = (script, situation) =>
  stepsTold(script, "night", situation)
    .filter(({ action }) => action === "open" || action === "signal")
    .map(
      ({ action, roles }) =>
        `${action} ${roles
          .filter((role) => situation.deck[role] > 0)
          .sort()
          .join(" ")}`,
    );

const withUsualSides = (script) =>
  everySituation(script).filter(
    ({ players, deck }) => !deckWarnings(script, players, deck).some(({ kind }) => kind === "sideSize"),
  );

describe("Avalon", () => {
  const legal = withUsualSides(avalon);
  const among = (deck, ...roles) =>
    roles
      .filter((role) => deck[role] > 0)
      .sort()
      .join(" ");

  test("in every legal deck the evil meet without Oberon, Merlin sees them without Mordred, and Percival sees Merlin and Morgana", () => {
    // The ways to fill the evil side are 11, 11, 15, 15, 15 and 16, and the good side has 4 for each.
    expect(legal).toHaveLength(332);
    for (const situation of legal) {
      const { deck } = situation;
      const expected = [`open ${among(deck, "assassin", "morgana", "mordred", "minion")}`];
      if (deck.merlin)
        expected.push(
          `signal ${among(deck, "assassin", "morgana", "oberon", "minion")}`,
          ...(deck.oberon ? ["signal oberon"] : []),
          "open merlin",
        );
      if (deck.percival && (deck.merlin || deck.morgana))
        expected.push(`signal ${among(deck, "merlin", "morgana")}`, "open percival");
      expect(calls(avalon, situation), JSON.stringify(deck)).toEqual(expected);
    }
  });

  test.each([
    ["en", false, /but not Oberon/, /but not Mordred/, "Morgana"],
    ["en", true, /but not Oberon/, /but not Mordred/, "Morgana"],
    ["ko", false, /오베론을 제외/, /모드레드를 제외/, "모르가나"],
    ["ko", true, /오베론을 뺀/, /모드레드를 뺀/, "모르가나"],
  ])(
    "its words in %s (short: %s) make the same exceptions",
    (language, short, notOberon, notMordred, morgana) => {
      for (const situation of legal) {
        const { deck } = situation;
        const words = tell(avalon, "night", situation, { language, short, stretch: 1 })
          .map(({ cue }) => textOfCue(cue))
          .join(" ");
        expect([notOberon.test(words), notMordred.test(words), words.includes(morgana)]).toEqual(
          [deck.oberon, deck.mordred && deck.merlin, deck.morgana && deck.percival].map(Boolean),
        );
      }
    },
  );

  test.each([
    [{ merlin: 1, servant: 2, minion: 2 }, "merlin", "assassin"],
    [{ percival: 1, servant: 2, minion: 2 }, "percival", "merlin"],
    [{ servant: 3, morgana: 1, minion: 1 }, "morgana", "percival"],
  ])("%j warns that %s needs %s", (deck, role, needed) => {
    expect(deckWarnings(avalon, 5, deck)).toEqual([{ kind: "needs", role, needed }]);
  });
});

test.each([
  [5, 2, "2 3 2 3 3"],
  [6, 2, "2 3 4 3 4"],
  [7, 3, "2 3 3 4* 4"],
  [8, 3, "3 4 4 5* 5"],
  [9, 3, "3 4 4 5* 5"],
  [10, 4, "3 4 4 5* 5"],
])("%i players have %i evil and the quests %s, of which * takes two fails", (players, evil, sizes) => {
  for (const script of [avalon, resistance]) {
    const { deck, quests } = lineUpFor(script, players);
    expect(deck.spy ?? deck.assassin + deck.minion).toBe(evil);
    expect(quests.map(({ size, fails }) => size + "*".repeat(fails - 1)).join(" ")).toBe(sizes);
  }
});

test("in The Resistance only the spies wake", () => {
  expect(withUsualSides(resistance).map((situation) => calls(resistance, situation))).toEqual(
    Array(6).fill(["open spy"]),
  );
});

describe("one-night werewolf", () => {
  test("in every deck each role that is in it wakes in its turn, and thumbs go up only for a minion", () => {
    const all = everySituation(werewolf);
    expect(all.length).toBeGreaterThan(20_000);
    const wrong = all.filter((situation) => {
      const { deck } = situation;
      const expected = [
        deck.doppelganger && "open doppelganger",
        deck.doppelganger && deck.minion && "signal werewolf",
        "open werewolf",
        deck.minion && "signal werewolf",
        ...["minion", "mason", "seer", "robber", "troublemaker", "drunk", "insomniac"].map(
          (role) => deck[role] && `open ${role}`,
        ),
        deck.doppelganger && deck.insomniac && "open doppelganger",
      ];
      return String(calls(werewolf, situation)) !== String(expected.filter(Boolean));
    });
    expect(wrong).toEqual([]);
  });

  test("each call names its role, in both languages and both wordings", () => {
    for (const step of werewolf.steps.filter(({ action }) => ["open", "signal", "close"].includes(action)))
      for (const language of LANGUAGES)
        for (const short of [false, true])
          expect(lineOf(werewolf, step, {}, language, short)).toContain(
            werewolf.roles.find(({ id }) => id === step.roles[0]).name[language].replace("wolf", "wol"),
          );
  });

  test.each([3, 4, 5])(
    "%i players start with two wolves, the seer, robber and troublemaker, and villagers",
    (players) => {
      expect(lineUpFor(werewolf, players).deck).toEqual({
        werewolf: 2,
        seer: 1,
        robber: 1,
        troublemaker: 1,
        villager: players - 2,
      });
    },
  );

  test("a lone wolf is told of the middle only with the option", () => {
    const words = (options) =>
      stepsTold(werewolf, "night", { players: 3, deck: { werewolf: 2 }, options, night: 1 })
        .map(({ line }) => line.en)
        .join();
    expect([words(["loneWolf"]), words([])].map((text) => text.includes("alone"))).toEqual([true, false]);
  });

  test("one mason is warned of", () => {
    expect(deckWarnings(werewolf, 3, { werewolf: 2, villager: 3, mason: 1 })).toEqual([
      { kind: "pairs", role: "mason" },
    ]);
  });
});

describe.each(Object.entries(BUILT_IN_SCRIPTS))("%s", (_, script) => {
  test("is a script that a host could have written, with nothing to warn of", () => {
    expect(readScript(JSON.parse(JSON.stringify(script)))).toEqual(script);
    expect(checkScript(script)).toEqual([]);
    for (let players = script.players.min; players <= script.players.max; players++)
      expect(deckWarnings(script, players, usualDeck(script, players))).toEqual([]);
  });

  test.each(LANGUAGES)("says nothing in %s that has no clip", (language) => {
    const rendered = new Set(everyLine(script, language));
    const some = everySituation(script).filter((_, index, all) => all.length < 3000 || index % 50 === 0);
    const said = some.flatMap((situation, index) => {
      const manner = { language, short: index % 2 === 1, stretch: 1 };
      return cuesOf([
        ...tell(script, "night", situation, manner),
        ...tell(script, "questsWon", situation, manner),
        ...tellDay(script, situation, manner, script.day.seconds),
      ]);
    });
    expect([...new Set(said.map(textOfCue))].filter((text) => !rendered.has(text))).toEqual([]);
  });
});
