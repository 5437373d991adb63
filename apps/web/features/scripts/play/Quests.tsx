import { range } from "@nightkeeper/engine/core";
import { MOST_REJECTIONS, type QuestEntry } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Sheet } from "@/ui/Sheet";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { QuestRow, questsShown } from "../screen/Board";
import { type Game, type GameProps, questsOf, trackOf } from "./game";

/** Null for a game with no track. */
export function useQuestHeadline(game: Game): string | null {
  const t = useTranslations("scripts.quests");
  const { played, outcome, rejections } = trackOf(game);
  const quest = questsOf(game)[played.length];
  if (questsOf(game).length === 0) return null;
  if (rejections >= MOST_REJECTIONS) return t("allRejected");
  return outcome ? t(outcome) : t("next", { number: played.length + 1, size: quest?.size ?? 0 });
}

export function Quests({ game, onChange }: GameProps): ReactNode {
  const t = useTranslations("scripts.quests");
  const common = useTranslations("common");
  const [passing, setPassing] = useState(false);
  const { played, outcome } = trackOf(game);
  const quest = outcome ? undefined : questsOf(game)[played.length];
  const keep = (quests: QuestEntry[]): void => {
    guardAgainstDoubleTap();
    onChange({ ...game, quests, passed: undefined });
  };
  const enter = (entry: QuestEntry): void => keep([...game.quests, entry]);
  return (
    <>
      <QuestRow {...questsShown(game)} />
      {quest && (
        <fieldset>
          <legend className="mb-1.5 w-full text-muted">{t("howMany", { fails: quest.fails })}</legend>
          <div className="grid grid-cols-[repeat(auto-fit,minmax(2.75rem,1fr))] gap-1.5">
            {range(quest.size + 1).map((fails) => (
              <Button
                key={fails}
                aria-label={t("fails", { fails })}
                onClick={() => enter(fails)}
                className={`min-h-14! px-0! text-2xl ${fails < quest.fails ? "text-[#8fc1ee]" : "text-ember"}`}
              >
                {fails}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <div className="grid grid-cols-2 gap-1.5 *:px-2!">
        {quest && game.dealt && (
          <Button look="main" icon="phone" onClick={() => setPassing(true)} className="col-span-2">
            {t("pass")}
          </Button>
        )}
        {quest && (
          <Button icon="void" onClick={() => enter("rejected")}>
            {t("reject")}
          </Button>
        )}
        <Button
          icon="undo"
          disabled={game.quests.length === 0}
          onClick={() => keep(game.quests.slice(0, -1))}
          className="only:col-span-2"
        >
          {common("undo")}
        </Button>
      </div>
      {passing && quest && (
        <PassedQuest
          size={quest.size}
          passed={game.passed}
          onPass={(passed) => onChange({ ...game, passed })}
          onClose={() => setPassing(false)}
          onReveal={(fails) => {
            setPassing(false);
            enter(fails);
          }}
        />
      )}
    </>
  );
}

/** A quest with no cards. The two buttons look alike and change places at random, so a watcher learns nothing from a hand. */
function PassedQuest({
  size,
  passed,
  onPass,
  onReveal,
  onClose,
}: {
  size: number;
  passed: Game["passed"];
  onPass(passed: Game["passed"]): void;
  onReveal(fails: number): void;
  onClose(): void;
}): ReactNode {
  const t = useTranslations("scripts.quests");
  const { cast, fails } = passed ?? { cast: 0, fails: 0 };
  const [order, setOrder] = useState<boolean[] | null>(null);
  const choose = (failing: boolean): void => {
    guardAgainstDoubleTap();
    onPass({ cast: cast + 1, fails: fails + Number(failing) });
    setOrder(null);
  };
  const take = (): void => {
    guardAgainstDoubleTap();
    setOrder(Math.random() < 0.5 ? [true, false] : [false, true]);
  };
  return (
    <Sheet title={t("pass")} onClose={onClose}>
      <p role="status" className="min-h-14 text-center text-lg">
        {cast === size ? t("allCast") : t(order ? "choose" : "member", { number: cast + 1, size })}
      </p>
      <div className="grid h-32 auto-cols-fr grid-flow-col gap-2 *:text-xl">
        {cast === size ? (
          <Button look="main" onClick={() => onReveal(fails)}>
            {t("reveal")}
          </Button>
        ) : (
          (order?.map((failing) => (
            <Button key={String(failing)} onClick={() => choose(failing)}>
              {t(failing ? "fail" : "succeed")}
            </Button>
          )) ?? <Button onClick={take}>{t("take")}</Button>)
        )}
      </div>
      <Button
        look="quiet"
        icon="undo"
        onClick={() => onPass(undefined)}
        className={cast > 0 && !order ? "" : "invisible"}
      >
        {t("restart")}
      </Button>
    </Sheet>
  );
}
