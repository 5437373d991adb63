import { SLEEP, WAKE } from "../editing";
import {
  type Condition,
  type Deck,
  type GameScript,
  type LineUp,
  newStep,
  SCRIPT_HEAD,
  type Step,
} from "../format";
import { both, numbered, role, step } from "./writing";

const TABLES = [
  { players: 5, evil: 2, sizes: [2, 3, 2, 3, 3] },
  { players: 6, evil: 2, sizes: [2, 3, 4, 3, 4] },
  { players: 7, evil: 3, sizes: [2, 3, 3, 4, 4] },
  { players: 8, evil: 3, sizes: [3, 4, 4, 5, 5] },
  { players: 9, evil: 3, sizes: [3, 4, 4, 5, 5] },
  { players: 10, evil: 4, sizes: [3, 4, 4, 5, 5] },
];

const lineUps = (deckOf: (good: number, evil: number) => Deck): LineUp[] =>
  TABLES.map(({ players, evil, sizes }) => ({
    players,
    deck: deckOf(players - evil, evil),
    quests: sizes.map((size, index) => ({ size, fails: index === 3 && players >= 7 ? 2 : 1 })),
  }));

const SHARED = {
  ...{
    ...SCRIPT_HEAD,
    players: { min: 5, max: 10 },
    spare: 0,
    fixedSides: true,
    swapsCards: false,
    moreNights: false,
  },
  ...{ languages: ["en", "ko"], day: { seconds: 0, warnings: [] }, options: [] },
} satisfies Partial<GameScript>;

const MORNING: Step = { ...newStep(""), ...WAKE, action: "wake", wait: 0 };

const MEETING = ["assassin", "morgana", "mordred", "minion"];
const SEEN_BY_MERLIN = ["assassin", "morgana", "oberon", "minion"];
const SEEN_BY_PERCIVAL = ["merlin", "morgana"];

const given = (roles: string[], absent: string[] = []): { when: Condition[] } => ({
  when: [
    ...(roles.length > 0 ? [{ if: "all" as const, roles }] : []),
    ...(absent.length > 0 ? [{ if: "none" as const, roles: absent }] : []),
  ],
});
const MERLIN_LOOKS: Condition[] = [{ if: "any", roles: SEEN_BY_MERLIN }];
const PERCIVAL_LOOKS: Condition[] = [{ if: "any", roles: SEEN_BY_PERCIVAL }];

export const avalon: GameScript = {
  ...SHARED,
  name: both(["Avalon", "아발론"]),
  sides: [
    { id: "good", name: both(["Good", "선"]) },
    { id: "evil", name: both(["Evil", "악"]) },
  ],
  roles: [
    role(
      "merlin",
      "good",
      "wizard",
      ["Merlin", "멀린"],
      [
        "You will be shown the evil, all but Mordred. Guide your side, and do not be found out.",
        "모드레드를 뺀 악의 세력을 알게 됩니다. 들키지 않게 선을 이끄세요.",
      ],
      { needs: ["assassin"] },
    ),
    role(
      "percival",
      "good",
      "knight",
      ["Percival", "퍼시벌"],
      [
        "You will be shown Merlin, and Morgana if she is in, but not which is which.",
        "멀린을 알게 됩니다. 모르가나가 있으면 둘 중 누가 멀린인지는 모릅니다.",
      ],
      { needs: ["merlin"] },
    ),
    role(
      "servant",
      "good",
      "shield",
      ["Loyal servant", "충신"],
      ["You know nobody. Make the quests succeed.", "아무도 모릅니다. 원정을 성공시키세요."],
      { max: 6, fills: true },
    ),
    role(
      "assassin",
      "evil",
      "dagger",
      ["Assassin", "암살자"],
      [
        "Make the quests fail. If three succeed, name Merlin to win after all.",
        "원정을 실패시키세요. 세 번 성공하더라도 멀린을 맞히면 이깁니다.",
      ],
    ),
    role(
      "morgana",
      "evil",
      "witch",
      ["Morgana", "모르가나"],
      [
        "To Percival you look like Merlin. Make the quests fail.",
        "퍼시벌에게는 멀린처럼 보입니다. 원정을 실패시키세요.",
      ],
      { needs: ["percival"] },
    ),
    role(
      "mordred",
      "evil",
      "darkKnight",
      ["Mordred", "모드레드"],
      ["Merlin is not shown you. Make the quests fail.", "멀린에게 보이지 않습니다. 원정을 실패시키세요."],
    ),
    role(
      "oberon",
      "evil",
      "imp",
      ["Oberon", "오베론"],
      [
        "You are evil, but you and the others do not meet. Make the quests fail.",
        "악이지만 동료와 서로를 모릅니다. 원정을 실패시키세요.",
      ],
    ),
    role(
      "minion",
      "evil",
      "hood",
      ["Minion", "하수인"],
      ["You will meet your side. Make the quests fail.", "동료를 알게 됩니다. 원정을 실패시키세요."],
      { max: 4, fills: true },
    ),
  ],
  lineUps: lineUps((good, evil) => ({ merlin: 1, servant: good - 1, assassin: 1, minion: evil - 1 })),
  steps: numbered([
    step(
      "sleep",
      [],
      3,
      [
        "Everyone, close your eyes, and put one fist on the table.",
        "모두 눈을 감고, 주먹을 탁자 위에 올리세요.",
      ],
      ["Close your eyes. Fists on the table.", "눈을 감고 주먹을 내미세요."],
    ),
    step(
      "open",
      MEETING,
      5,
      [
        "Forces of evil, open your eyes, and see who stands with you.",
        "악의 세력은 눈을 뜨고 서로를 확인하세요.",
      ],
      ["Evil, open your eyes.", "악은 눈을 뜨세요."],
      given([], ["oberon"]),
    ),
    step(
      "open",
      MEETING,
      5,
      [
        "Forces of evil, but not Oberon, open your eyes, and see who stands with you.",
        "오베론을 제외한 악의 세력은 눈을 뜨고 서로를 확인하세요.",
      ],
      ["Evil, but not Oberon, open your eyes.", "오베론을 뺀 악은 눈을 뜨세요."],
      given(["oberon"]),
    ),
    step(
      "close",
      MEETING,
      2,
      ["Forces of evil, close your eyes.", "악의 세력은 눈을 감으세요."],
      ["Evil, close your eyes.", "악은 눈을 감으세요."],
    ),
    step(
      "signal",
      SEEN_BY_MERLIN,
      2,
      ["Forces of evil, raise a thumb for Merlin.", "악의 세력은 멀린이 볼 수 있게 엄지를 드세요."],
      ["Evil, raise a thumb.", "악은 엄지를 드세요."],
      given(["merlin"], ["mordred"]),
    ),
    step(
      "signal",
      SEEN_BY_MERLIN,
      2,
      [
        "Forces of evil, but not Mordred, raise a thumb for Merlin.",
        "모드레드를 제외한 악의 세력은 멀린이 볼 수 있게 엄지를 드세요.",
      ],
      ["Evil, but not Mordred, raise a thumb.", "모드레드를 뺀 악은 엄지를 드세요."],
      given(["merlin", "mordred"]),
    ),
    step(
      "signal",
      ["oberon"],
      1,
      ["Oberon, raise yours too.", "오베론도 엄지를 드세요."],
      undefined,
      given(["merlin"]),
    ),
    step(
      "open",
      ["merlin"],
      5,
      [
        "Merlin, open your eyes, and find {count} of your enemies.",
        "멀린은 눈을 뜨고 엄지 {수} 개를 확인하세요.",
      ],
      ["Merlin, open your eyes.", "멀린은 눈을 뜨세요."],
      { listed: SEEN_BY_MERLIN, when: MERLIN_LOOKS },
    ),
    step("close", ["merlin"], 2, [
      "Merlin, close your eyes. All thumbs down.",
      "멀린은 눈을 감고, 모두 엄지를 내리세요.",
    ]),
    step(
      "signal",
      SEEN_BY_PERCIVAL,
      2,
      ["{roles}, raise a thumb for Percival.", "{역할}은 퍼시벌이 볼 수 있게 엄지를 드세요."],
      ["{roles}, raise a thumb.", "{역할}은 엄지를 드세요."],
      given(["percival"]),
    ),
    step(
      "open",
      ["percival"],
      5,
      ["Percival, open your eyes, and look for {roles}.", "퍼시벌은 눈을 뜨고 {역할}을 확인하세요."],
      ["Percival, open your eyes.", "퍼시벌은 눈을 뜨세요."],
      { listed: SEEN_BY_PERCIVAL, when: PERCIVAL_LOOKS },
    ),
    step(
      "close",
      ["percival"],
      2,
      ["Percival, close your eyes. All thumbs down.", "퍼시벌은 눈을 감고, 모두 엄지를 내리세요."],
      undefined,
      { when: PERCIVAL_LOOKS },
    ),
    MORNING,
    step(
      "say",
      [],
      0,
      ["Leader, choose a team for the first quest.", "대표는 첫 번째 원정대를 뽑으세요."],
      undefined,
      { part: "day" },
    ),
    step(
      "say",
      ["assassin"],
      0,
      [
        "Evil has one chance left. Assassin, who is Merlin?",
        "악에게 마지막 기회가 남았습니다. 암살자는 멀린을 지목하세요.",
      ],
      undefined,
      { part: "questsWon", ...given(["merlin"]) },
    ),
  ]),
};

export const resistance: GameScript = {
  ...SHARED,
  name: both(["The Resistance", "레지스탕스"]),
  sides: [
    { id: "resistance", name: both(["Resistance", "저항군"]) },
    { id: "spies", name: both(["Spies", "스파이"]) },
  ],
  roles: [
    role(
      "fighter",
      "resistance",
      "fist",
      ["Resistance", "저항군"],
      ["You know nobody. Make the quests succeed.", "아무도 모릅니다. 원정을 성공시키세요."],
      { min: 1, max: 6, fills: true },
    ),
    role(
      "spy",
      "spies",
      "hood",
      ["Spy", "스파이"],
      [
        "You will meet the other spies. Make the quests fail.",
        "다른 스파이를 알게 됩니다. 원정을 실패시키세요.",
      ],
      { min: 1, max: 4, fills: true },
    ),
  ],
  lineUps: lineUps((fighter, spy) => ({ fighter, spy })),
  steps: numbered([
    { ...newStep(""), ...SLEEP, action: "sleep", wait: 3 },
    step(
      "open",
      ["spy"],
      5,
      ["Spies, open your eyes, and see who stands with you.", "스파이는 눈을 뜨고 서로를 확인하세요."],
      ["Spies, open your eyes.", "스파이는 눈을 뜨세요."],
    ),
    step("close", ["spy"], 2, ["Spies, close your eyes.", "스파이는 눈을 감으세요."]),
    MORNING,
    step(
      "say",
      [],
      0,
      ["Leader, choose a team for the first quest.", "대표는 첫 번째 원정대를 뽑으세요."],
      undefined,
      { part: "day" },
    ),
  ]),
};
