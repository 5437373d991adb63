import type { Seat } from "@nightkeeper/engine/core";
import { type Clash, type Count, clashesIn, type DigitalView } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { useSoundOnRise } from "@/features/stage/useSound";
import { useStaging } from "@/features/stage/useStaging";
import { markingOf } from "../marking";
import { countBeats, ELIMINATION_BEATS, LINGER } from "../show/beats";
import type { LiveMatch } from "./live-match";

/** A step of an open case, as far as this screen has told it. */
export interface Moment {
  headline: string;
  /** The case without what is still face down. */
  case: DigitalView["case"];
  /** How many cards lie in the pile, while it is on the table. */
  pileSize: number;
  count: Count | null;
  /** The seats that the count numbers, until its mark has been dealt with. */
  path: Seat[];
  marked: Seat | null;
  /** While a role is being turned: its count, and how many of its beats have come. */
  elimination: { count: Count; reached: number } | null;
  /** Nothing is held back any more, so the narrator may speak, and the timer and who is waited for may show. */
  told: boolean;
  /** Those of the latest speaker first. */
  clashes: Clash[];
}

export function useMoment({ game: { view }, witnessed, nameOf }: LiveMatch): Moment {
  const t = useTranslations();
  const { step } = view;
  const { rounds, eliminated } = view.case;
  const round = rounds.at(-1);
  const count = (step === "accusation" || step === "reveal") && round?.count ? round.count : null;
  const marked = count?.marked ?? null;
  const eliminates = marked !== null && eliminated.includes(marked);
  const counting = count && step === "accusation" ? countBeats(count) : [];
  // Where the police accuses after the reveal, one step has both, and then the table again.
  const lingering = eliminates && step === "accusation" ? [LINGER] : [];
  const { reached, done } = useStaging(
    [...counting, ...(eliminates ? ELIMINATION_BEATS : []), ...lingering],
    witnessed,
  );

  const counted = reached >= counting.length;
  const sinceCount = reached - counting.length;
  const out = eliminates && sinceCount >= 2;
  const shown = {
    ...view.case,
    eliminated: eliminated.filter((seat) => seat !== marked || out),
    rounds:
      round && counting.length > 0 && reached === 0 ? rounds.with(-1, { ...round, pile: null }) : rounds,
  };
  const talking = step === "testimony" || step === "accusation";
  const speaker = round?.claims.at(-1)?.seat;
  const involvesSpeaker = ({ statements }: Clash): number =>
    Number(statements.some(({ seat }) => seat === speaker));
  const clashes = talking ? clashesIn(shown).toSorted((a, b) => involvesSpeaker(b) - involvesSpeaker(a)) : [];
  useSoundOnRise(round?.claims.length ?? 0, talking ? "speak" : null);
  useSoundOnRise(clashes.length, "clash");

  const headline = (): string => {
    if (step === "evidence" || step === "draft" || step === "testimony" || step === "culpritMove")
      return t(`lastNightLive.steps.${step}`);
    if (!counted) return t("lastNightLive.steps.count");
    return t(`lastNight.marking.${markingOf(marked, shown)}`, {
      name: marked === null ? "" : nameOf(marked),
    });
  };
  return {
    headline: headline(),
    case: shown,
    pileSize: count ? (round?.holders.length ?? 0) : 0,
    count: counted || reached >= 2 ? count : null,
    path: count && (counted ? !eliminates : reached >= 2) ? count.path : [],
    marked: counted ? marked : null,
    elimination:
      count && eliminates && counted && (step === "reveal" || !done) ? { count, reached: sinceCount } : null,
    told: eliminates ? out : counted,
    clashes,
  };
}
