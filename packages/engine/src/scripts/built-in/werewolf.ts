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
import { type Both, both, numbered, role, step } from "./writing";

const CALL_SECONDS = 10;
/** For a role that only looks, and moves no card. */
const LOOK_SECONDS = 8;

const FIRST = { werewolf: 2, seer: 1, robber: 1, troublemaker: 1 };
/** What joins them, for three players and up. Those from six players on are our own choice. */
const ADDED: Deck[] = [
  { villager: 1 },
  { villager: 2 },
  { villager: 3 },
  { villager: 2, drunk: 1, insomniac: 1 },
  { villager: 2, drunk: 1, insomniac: 1, minion: 1 },
  { villager: 1, drunk: 1, insomniac: 1, minion: 1, mason: 2 },
  { villager: 1, drunk: 1, insomniac: 1, minion: 1, mason: 2, tanner: 1 },
  { villager: 1, drunk: 1, insomniac: 1, minion: 1, mason: 2, tanner: 1, hunter: 1 },
];
const lineUps = ADDED.map(
  (added, index): LineUp => ({ players: index + 3, deck: { ...FIRST, ...added }, quests: [] }),
);

const withRole = (id: string): { when: Condition[] } => ({ when: [{ if: "all", roles: [id] }] });
const close = (id: string, [en, ko]: Both, more?: Partial<Step>): Step =>
  step("close", [id], 2, [`${en}, close your eyes.`, `${ko} 눈을 감으세요.`], undefined, more);

/** A role that wakes, does its thing and sleeps. The Korean name comes with its particle. */
const call = (id: string, name: Both, seconds: number, [en, ko]: Both): Step[] => [
  step(
    "open",
    [id],
    seconds,
    [`${name[0]}, open your eyes. ${en}`, `${name[1]} 눈을 뜨세요. ${ko}`],
    [`${name[0]}, open your eyes.`, `${name[1]} 눈을 뜨세요.`],
  ),
  close(id, name),
];

const DOUBLE: Both = ["Doppelgänger", "도플갱어는"];
const WOLVES: Both = ["Werewolves", "늑대인간은"];
const ACT_AT_ONCE = ["seer", "robber", "troublemaker", "drunk"];
const wolvesMeet = (on: boolean): { when: Condition[] } => ({
  when: [{ if: "option", option: "loneWolf", on }],
});
const thumbsFor = (roles: string[]): Step =>
  step(
    "signal",
    ["werewolf"],
    1,
    ["Werewolves, keep your eyes closed, and raise a thumb.", "늑대인간은 눈을 감은 채 엄지를 드세요."],
    ["Werewolves, raise a thumb.", "늑대인간은 엄지를 드세요."],
    { when: [{ if: "all", roles }] },
  );
const thumbsDown = (roles: string[]): Step =>
  step("say", ["werewolf"], 1, ["Werewolves, thumbs down.", "늑대인간은 엄지를 내리세요."], undefined, {
    when: [{ if: "all", roles }],
  });

export const werewolf: GameScript = {
  ...{ ...SCRIPT_HEAD, languages: ["en", "ko"], players: { min: 3, max: 10 }, spare: 3, lineUps },
  ...{
    fixedSides: false,
    swapsCards: true,
    moreNights: false,
    day: { seconds: 300, warnings: [60, 30, 10] },
  },
  name: both(["One-night werewolf", "한밤의 늑대인간"]),
  sides: [
    { id: "village", name: both(["Village", "마을"]) },
    { id: "wolves", name: both(["Werewolves", "늑대인간"]) },
    { id: "tanner", name: both(["Tanner", "무두장이"]) },
  ],
  options: [
    {
      id: "loneWolf",
      name: both(["A lone wolf sees a middle card", "혼자인 늑대는 가운데 카드 보기"]),
      on: true,
    },
  ],
  roles: [
    role(
      "doppelganger",
      "village",
      "mask",
      ["Doppelgänger", "도플갱어"],
      [
        "You become the role of a player whose card you look at.",
        "다른 사람의 카드를 보고 그 역할이 됩니다.",
      ],
    ),
    role(
      "seer",
      "village",
      "crystalBall",
      ["Seer", "예언자"],
      [
        "You see one player’s card, or two in the middle.",
        "다른 사람의 카드 한 장이나 가운데 카드 두 장을 봅니다.",
      ],
    ),
    role(
      "robber",
      "village",
      "thief",
      ["Robber", "강도"],
      [
        "You may swap cards with a player, and see what you got.",
        "다른 사람과 카드를 바꾸고 새 카드를 볼 수 있습니다.",
      ],
    ),
    role(
      "troublemaker",
      "village",
      "jester",
      ["Troublemaker", "말썽쟁이"],
      ["You may swap two other players’ cards, unseen.", "다른 두 사람의 카드를 보지 않고 바꿀 수 있습니다."],
    ),
    role(
      "drunk",
      "village",
      "tankard",
      ["Drunk", "주정뱅이"],
      ["You swap your card with one in the middle, unseen.", "자기 카드를 보지 않고 가운데 카드와 바꿉니다."],
    ),
    role(
      "insomniac",
      "village",
      "tiredEye",
      ["Insomniac", "불면증 환자"],
      ["You see your own card at the end of the night.", "밤이 끝날 때 자기 카드를 다시 봅니다."],
    ),
    role(
      "mason",
      "village",
      "trowel",
      ["Mason", "프리메이슨"],
      ["You meet the other mason.", "다른 프리메이슨을 알게 됩니다."],
      { max: 2, inPairs: true },
    ),
    role(
      "hunter",
      "village",
      "crossbow",
      ["Hunter", "사냥꾼"],
      ["If you die, so does the player you point at.", "죽으면 자신이 가리킨 사람도 함께 죽습니다."],
    ),
    role(
      "villager",
      "village",
      "villager",
      ["Villager", "마을 주민"],
      ["You sleep all night. Find a werewolf.", "밤에는 잠만 잡니다. 늑대인간을 찾으세요."],
      { max: 3, fills: true },
    ),
    role(
      "werewolf",
      "wolves",
      "wolf",
      ["Werewolf", "늑대인간"],
      ["You meet the other werewolf. Stay alive.", "다른 늑대인간을 알게 됩니다. 살아남으세요."],
      { min: 1, max: 2 },
    ),
    role(
      "minion",
      "wolves",
      "hood",
      ["Minion", "하수인"],
      ["You know the werewolves, and win with them.", "늑대인간을 알게 되고, 그들과 함께 이깁니다."],
    ),
    role(
      "tanner",
      "tanner",
      "pelt",
      ["Tanner", "무두장이"],
      ["You win only if you die.", "자신이 죽어야만 이깁니다."],
    ),
  ],
  steps: numbered([
    { ...newStep(""), ...SLEEP, action: "sleep", wait: 3 },
    step(
      "open",
      ["doppelganger"],
      LOOK_SECONDS,
      [
        "Doppelgänger, open your eyes. Look at another player’s card. That is your role now.",
        "도플갱어는 눈을 뜨세요. 다른 사람의 카드를 보세요. 이제 그 역할이 됩니다.",
      ],
      ["Doppelgänger, open your eyes.", "도플갱어는 눈을 뜨세요."],
    ),
    step(
      "say",
      ["doppelganger"],
      CALL_SECONDS,
      [
        "If you saw the seer, the robber, the troublemaker or the drunk, take that turn now.",
        "예언자, 강도, 말썽쟁이, 주정뱅이를 봤다면 지금 그 행동을 하세요.",
      ],
      ["If your new role acts at once, act now.", "바로 행동하는 역할이면 지금 하세요."],
      { when: [{ if: "any", roles: ACT_AT_ONCE }] },
    ),
    step(
      "say",
      ["doppelganger"],
      2,
      [
        "If you saw the minion, keep looking. If not, close your eyes.",
        "하수인을 봤다면 계속 눈을 뜨고, 아니라면 눈을 감으세요.",
      ],
      undefined,
      withRole("minion"),
    ),
    { ...thumbsFor(["doppelganger", "minion"]), wait: LOOK_SECONDS },
    close("doppelganger", DOUBLE),
    thumbsDown(["doppelganger", "minion"]),
    step(
      "open",
      ["werewolf"],
      LOOK_SECONDS,
      ["Werewolves, open your eyes, and find each other.", "늑대인간은 눈을 뜨고 서로를 확인하세요."],
      ["Werewolves, open your eyes.", "늑대인간은 눈을 뜨세요."],
      wolvesMeet(false),
    ),
    step(
      "open",
      ["werewolf"],
      CALL_SECONDS,
      [
        "Werewolves, open your eyes, and find each other. If you are alone, you may look at one card in the middle.",
        "늑대인간은 눈을 뜨고 서로를 확인하세요. 혼자라면 가운데 카드 한 장을 볼 수 있습니다.",
      ],
      ["Werewolves, open your eyes.", "늑대인간은 눈을 뜨세요."],
      wolvesMeet(true),
    ),
    close("werewolf", WOLVES),
    thumbsFor(["minion"]),
    ...call("minion", ["Minion", "하수인은"], LOOK_SECONDS, [
      "The thumbs show you your masters.",
      "엄지를 든 사람이 늑대인간입니다.",
    ]),
    thumbsDown(["minion"]),
    ...call("mason", ["Masons", "프리메이슨은"], LOOK_SECONDS, ["Find each other.", "서로를 확인하세요."]),
    ...call("seer", ["Seer", "예언자는"], CALL_SECONDS, [
      "Choose one player’s card, or two in the middle, and look.",
      "다른 사람의 카드 한 장이나 가운데 카드 두 장을 볼 수 있습니다.",
    ]),
    ...call("robber", ["Robber", "강도는"], CALL_SECONDS, [
      "If you like, trade cards with another player, and see what you took.",
      "다른 사람과 카드를 바꾸고, 가져온 카드를 볼 수 있습니다.",
    ]),
    ...call("troublemaker", ["Troublemaker", "말썽쟁이는"], CALL_SECONDS, [
      "If you like, swap the cards of two other players, without looking.",
      "다른 두 사람의 카드를 보지 않고 서로 바꿀 수 있습니다.",
    ]),
    ...call("drunk", ["Drunk", "주정뱅이는"], CALL_SECONDS, [
      "Trade your card for one in the middle, without looking.",
      "자기 카드를 보지 않고 가운데 카드 한 장과 바꾸세요.",
    ]),
    ...call("insomniac", ["Insomniac", "불면증 환자는"], LOOK_SECONDS, [
      "See which card is in front of you now.",
      "지금 자기 앞에 있는 카드를 확인하세요.",
    ]),
    step(
      "open",
      ["doppelganger"],
      LOOK_SECONDS,
      [
        "Doppelgänger, if you saw the insomniac, open your eyes and check your card.",
        "불면증 환자를 본 도플갱어는 눈을 뜨고 자기 카드를 확인하세요.",
      ],
      undefined,
      withRole("insomniac"),
    ),
    close("doppelganger", DOUBLE, withRole("insomniac")),
    { ...newStep(""), ...WAKE, action: "wake", wait: 1 },
    step(
      "say",
      [],
      0,
      [
        "It is morning. Talk it over, and find a werewolf.",
        "아침입니다. 이야기를 나누며 늑대인간을 찾으세요.",
      ],
      undefined,
      { part: "day" },
    ),
    step(
      "say",
      [],
      0,
      [
        "On three, point at your suspect. One, two, three.",
        "셋을 세면 의심 가는 사람을 가리키세요. 하나, 둘, 셋.",
      ],
      undefined,
      { part: "timeUp" },
    ),
  ]),
};
