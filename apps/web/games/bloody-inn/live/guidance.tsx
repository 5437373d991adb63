import type { DecisionOf } from "@nightkeeper/bots";
import { type Coaching, LESSONS, type NightMove } from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Preference } from "@/storage/preference";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { useMoveText } from "./Log";
import type { LiveMatch } from "./live-match";
import { actingSeat } from "./live-match";

function Note({ icon, children }: { icon: IconName; children: ReactNode }): ReactNode {
  return (
    <div
      role="status"
      className="parchment flex animate-rise items-start gap-2 rounded-xl px-3 py-2 text-sm leading-snug short:py-1.5 short:text-xs wide:text-lg"
    >
      <Icon name={icon} className="mt-0.5 text-xl text-blood short:hidden" />
      <div className="min-w-0 grow">{children}</div>
    </div>
  );
}

/** The table at which this device's player has sent the coach away. */
export const coachSettings = new Preference("bloody-inn.coach", { dismissedAt: "" });

export function Coach({
  coaching: { learnt, next },
  live,
}: {
  coaching: Coaching;
  live: LiveMatch;
}): ReactNode {
  const t = useTranslations("bloodyInnLive");
  const done = learnt.length === LESSONS.length;
  const { phase } = live.game.view;
  const topic = done
    ? "done"
    : (next?.topic ?? (phase === "fines" ? "fined" : phase === "wages" ? "unpaid" : "dawn"));
  return (
    <Note icon="candle">
      <p className="mb-0.5 flex flex-wrap gap-x-2 text-xs font-bold wide:text-base">
        {LESSONS.map((lesson) => (
          <span key={lesson} className={next?.topic === lesson ? "text-blood underline" : ""}>
            {learnt.includes(lesson) && "✓"}
            {t(`action.verbs.${lesson}`)}
          </span>
        ))}
      </p>
      <p data-coach={topic}>{t(`coach.${topic}`)}</p>
      {done && (
        <p className="flex justify-between gap-3 font-bold *:py-2 *:underline">
          <button type="button" onClick={() => coachSettings.set({ dismissedAt: live.room.id })}>
            {t("coach.carryOn")}
          </button>
          <a href="/bloody-inn/live?bots">{t("coach.playBots")}</a>
        </p>
      )}
    </Note>
  );
}

/** A bot's decision at night, when it always gives its reasons. */
export type HintGiven = Required<DecisionOf<"bloody-inn/digital">> & { move: NightMove };

export function Hint({ live, move, advice }: { live: LiveMatch } & HintGiven): ReactNode {
  const t = useTranslations("bloodyInnLive.advice");
  const moveText = useMoveText(live.nameOf, "cards");
  return (
    <Note icon="hint">
      <b>{moveText(actingSeat(live) ?? 0, move)}.</b> {t(advice.reason, { francs: advice.francs })}{" "}
      {advice.expected !== null && t("expected", { francs: advice.expected })}
    </Note>
  );
}
