import { josa, numberToHangul, susa } from "es-hangul";
import { normalizeText, sum } from "../core";
import {
  copiesOf,
  type Deck,
  type GameScript,
  type Language,
  type Role,
  type Step,
  type WarningSeconds,
  wordsIn,
} from "./format";

/** What a line holds in place of the roles in play, or of their number. Either language's is read in both. */
export const BLANKS = {
  en: { roles: "{roles}", count: "{count}" },
  ko: { roles: "{역할}", count: "{수}" },
} as const;

const PARTICLES = [
  "이에요/예요",
  "으로/로",
  "이랑/랑",
  "이나/나",
  "은/는",
  "이/가",
  "을/를",
  "와/과",
  "아/야",
] as const;
const EITHER = `(?:${PARTICLES.join("|").replaceAll("/", "|")})`;
/** A particle after a blank may be typed as either form, or as both: 은, 는, 은(는), 은/는, (으)로. */
const BLANK = new RegExp(
  `\\{ ?(roles|역할|count|수) ?\\}(?:(?:\\((?:으|이)\\))?(${EITHER})(?:\\(${EITHER}\\)|/${EITHER})?(?![가-힣]))?`,
  "gi",
);
const COUNTER = /^ ?(명|장|개|마리|사람|분|쌍|번)/;

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

export const TIME_LINES: Record<Language, Record<WarningSeconds | 0, string>> = {
  en: {
    ...{ 120: "Two minutes left.", 60: "One minute left.", 30: "Thirty seconds left." },
    ...{ 10: "Ten seconds left.", 0: "Time is up." },
  },
  ko: {
    ...{ 120: "이 분 남았습니다.", 60: "일 분 남았습니다.", 30: "삼십 초 남았습니다." },
    ...{ 10: "십 초 남았습니다.", 0: "시간이 다 됐습니다." },
  },
};

/** A digit is read as Korean reads it. After a Latin word its sound is unknown, so the last letter is taken for it. */
function withParticle(word: string, typed: string): string {
  const pair = PARTICLES.find((each) => each.split("/").includes(typed));
  const sound = `아${word}`
    .replace(/[^\p{L}\d]+$/u, "")
    .replace(/\d+$/, (digits) => numberToHangul(Number(digits.slice(-9))))
    .replace(/le?$/i, "을")
    .replace(/(m|n|ng)$/i, "음");
  return pair ? word + josa(sound, pair).slice(sound.length) : word + typed;
}

function list(names: string[], language: Language): string {
  if (names.length === 0) return language === "ko" ? "없음" : "nobody";
  if (language === "en") return new Intl.ListFormat("en-GB").format(names);
  const [first = "", second] = names;
  return names.length === 2 ? `${withParticle(first, "와")} ${second}` : names.join(", ");
}

const numberWord = (count: number, language: Language, counted: boolean): string =>
  language === "en"
    ? (NUMBERS[count] ?? String(count))
    : count > 0 && count <= 100
      ? susa(count, counted)
      : numberToHangul(count);

export const spokenName = (role: Role, copies: number, language: Language): string =>
  (copies > 1 && role.spokenMany[language]?.trim()) ||
  role.spoken[language]?.trim() ||
  wordsIn(role.name, language);

export const listedBy = (script: GameScript, { listed, roles }: Step): Role[] =>
  script.roles.filter(({ id }) => (listed.length > 0 ? listed : roles).includes(id));

export const hasBlanks = (text: string): boolean => text.search(BLANK) >= 0;

/** A step's words for this deck. */
export function lineOf(
  script: GameScript,
  step: Step,
  deck: Deck,
  language: Language,
  short = false,
): string {
  const text = normalizeText((short && step.short[language]?.trim()) || wordsIn(step.line, language));
  const inPlay = listedBy(script, step).filter(({ id }) => copiesOf(deck, id) > 0);
  const fill = (whole: string, blank: string, particle: string | undefined, at: number): string => {
    const [isCount, isCounted] = [/count|수/i.test(blank), COUNTER.test(text.slice(at + whole.length))];
    const words = isCount
      ? numberWord(sum(inPlay.map(({ id }) => copiesOf(deck, id))), language, isCounted)
      : list(
          inPlay.map((role) => spokenName(role, copiesOf(deck, role.id), language)),
          language,
        );
    const opens = /(^|[.!?] )$/.test(text.slice(0, at));
    const cased = opens ? words.replace(/^[a-z]/, (letter) => letter.toUpperCase()) : words;
    if (particle) return withParticle(cased, particle);
    // 두 명, and not 두명.
    return isCount && isCounted ? `${cased} ` : cased;
  };
  return normalizeText(text.replace(BLANK, fill));
}

/** About eight seconds of speech. Browsers cut a longer utterance off. */
const LONGEST: Record<Language, number> = { en: 120, ko: 60 };

/** A long line in pieces, parted after sentences where it has them, and else between words. */
export function inBreaths(line: string, language: Language): string[] {
  const most = LONGEST[language];
  const piece = new RegExp(`.{1,${most}}$|.{1,${most - 1}}[.!?](?= )|.{1,${most}}(?= )|.{1,${most}}`, "gu");
  return (line.match(piece) ?? []).map((each) => each.trim()).filter(Boolean);
}
