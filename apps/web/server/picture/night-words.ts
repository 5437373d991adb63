import type { NightMatch, NightSummary } from "@nightkeeper/api";
import { GAME_IDS } from "@nightkeeper/engine/catalogue";
import type { Portrait } from "@nightkeeper/engine/core";
import { createFormatter, createTranslator } from "next-intl";
import type { Locale } from "@/i18n/locales";
import { withTrueMinus } from "@/i18n/numbers";
import { outcomeMessage } from "../../features/night/outcome";
import { MESSAGES } from "../messages";
import { getRuntime } from "../runtime";

/** All that a picture and a link's preview say, in one language. */
export interface NightWords {
  brand: string;
  date: string;
  /** Goes before the stars' names, or stands alone if there are none. */
  headline: string;
  stars: { name: string; portrait: Portrait }[];
  games: { title: string; outcome: string }[];
  people: { name: string; portrait: Portrait; result: string }[];
  totals: string;
  more(count: number): string;
}

/** More winners than this cannot be read in a game's half line. */
const MOST_NAMED = 3;

const KEY = /^[\w-]{16,64}$/;

/** Null for what does not exist, or is not the asker's to see. */
export async function summaryFor(
  asked: Record<string, unknown>,
  userId: string | null,
): Promise<NightSummary | null> {
  const { nights } = getRuntime().services;
  const [key, match, share] = [asked.key, asked.match, asked.share].map(
    (each) => KEY.exec(String(each))?.[0],
  );
  const night = /^\d{4}-\d\d-\d\d$/.exec(String(asked.night))?.[0];
  const find = async (): Promise<NightSummary | null> => {
    if (key) return nights.shared(key);
    if (match && share) return nights.ofSharedMatch(match, share);
    return night && userId && Date.parse(night) > 0 ? nights.of(userId, night) : null;
  };
  return find().catch((error) => (error?.code === "NOT_FOUND" ? null : Promise.reject(error)));
}

export function wordsOf(
  { night, matches, people, minutes }: NightSummary,
  locale: Locale,
  isOneMatch: boolean,
): NightWords {
  const t = createTranslator({ locale, messages: MESSAGES[locale] });
  const nameOf = ({ name, team }: NightMatch["players"][number]): string =>
    name ?? team ?? t("night.anonymous");
  const titleOf = ({ game, about }: NightMatch): string => {
    const ours = GAME_IDS.find((id) => id === game);
    return ours ? t(`games.${ours}.name`) : (about?.name ?? "");
  };
  const outcomeOf = (match: NightMatch): string => {
    const [key, values] = outcomeMessage(match, nameOf);
    const [first, ...others] = match.players.filter(({ won }) => won);
    if (key !== "outcomes.rivals" || !first || values.won <= MOST_NAMED) return t(`night.${key}`, values);
    const ours = GAME_IDS.find((id) => id === match.game);
    const about: { name: string; roles?: Record<string, string> } | undefined =
      ours && MESSAGES[locale].games[ours];
    const side = match.side && about?.roles?.[match.side];
    return side
      ? t("night.picture.side", { side })
      : t("night.picture.manyWinners", { name: nameOf(first), others: others.length });
  };
  const stars = people.filter(({ leads }) => leads);
  const common = {
    brand: t("common.name"),
    date: createFormatter({ locale, timeZone: "UTC" }).dateTime(new Date(night), { dateStyle: "full" }),
    more: (count: number): string => t("night.picture.more", { count }),
  };
  const [only] = matches;
  if (isOneMatch && only)
    return {
      ...{ ...common, headline: titleOf(only), people: [], totals: outcomeOf(only) },
      stars: only.players.filter(({ won }) => won).map((player) => ({ ...player, name: nameOf(player) })),
      games: only.players.map((player) => ({
        title: nameOf(player),
        outcome: player.score === null ? "" : withTrueMinus(player.score),
      })),
    };
  return {
    ...{
      ...common,
      stars,
      headline: t(stars.length > 0 ? "night.picture.champion" : "night.picture.noChampion"),
    },
    games: matches.map((match) => ({ title: titleOf(match), outcome: outcomeOf(match) })),
    people: people.map(({ name, portrait, wins, plays }) => ({
      name,
      portrait,
      result: t("night.winsOf", { wins, plays }),
    })),
    totals: t("night.picture.totals", { games: matches.length, people: people.length, minutes }),
  };
}
