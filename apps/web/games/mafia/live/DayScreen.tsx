import { range, type Seat } from "@nightkeeper/engine/core";
import { isLastChance } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { isAsked } from "@/features/live/people";
import { WaitingFor } from "@/features/live/WaitingFor";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { Choice, PICKABLE } from "@/ui/Choice";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { People } from "../People";
import { CardAtHand } from "../secrets/HeldCard";
import { News } from "../show/News";
import { Ballots, EarlierBallots } from "./Ballots";
import type { LiveMatch, StepProps } from "./live-match";
import { SaySheet, Statements } from "./Statements";

/** A step of the day on a phone. */
export function DayScreen({ live, telling }: StepProps): ReactNode {
  const t = useTranslations("mafiaLive");
  const all = useTranslations("mafia");
  const refusalText = useRefusalText();
  const [picked, pick] = useState<Seat | null>(null);
  const { told, living } = telling;
  const { game, nameOf } = live;
  const { view } = game;
  const { step, own, seats, done } = view;
  const day = view.days.at(-1);
  const talking = step === "talk" || step === "defence";
  const votes = step === "vote" && isAsked(live);
  const maySay = told && game.prompts.some(({ optional }) => optional);
  const others = (votes ? living : range(seats)).filter((seat) => seat !== own?.seat);
  useEffect(() => void scrollTo(0, 0), []);

  const people = (
    <People
      {...{ seats, living, nameOf }}
      among={others}
      picked={votes ? picked : undefined}
      onPick={votes || maySay ? pick : undefined}
      markOf={(seat) => done.includes(seat) && <DoneMark />}
    />
  );
  return (
    <>
      {step !== "vote" && (
        <div className={step === "dusk" ? "py-4" : "panel p-2"}>
          <News {...{ view, nameOf, told }} small={step !== "dusk"} />
        </div>
      )}
      <Notice tone="hint">{told && isLastChance(view) && all("lastChance")}</Notice>
      {talking && <Statements live={live} />}
      {talking && (
        <p className="min-h-5 text-center text-sm text-muted">{maySay && t("statements.tapToSay")}</p>
      )}
      {(step === "talk" || step === "vote" || maySay) && people}
      {told && day && <Ballots day={day} nameOf={nameOf} />}
      {(step === "vote" || step === "verdict") && <Statements live={live} />}
      {step !== "dusk" && <EarlierBallots days={view.days} nameOf={nameOf} />}
      {maySay && picked !== null && <SaySheet live={live} about={picked} onClose={() => pick(null)} />}
      <ActionBar className="gap-1.5! pb-2! wide:grid wide:grid-cols-[2fr_1fr] wide:items-end wide:pb-0! wide:*:data-notice:col-span-2 wide:*:last:col-start-2">
        <Notice>{!(maySay && picked !== null) && refusalText(live.refusal)}</Notice>
        {own && !living.includes(own.seat) && <Notice tone="hint">{t("youAreDead")}</Notice>}
        {told &&
          (isAsked(live) ? (
            <Answer live={live} suspect={picked} onAbstain={() => pick(null)} />
          ) : (
            <WaitingFor live={live} withFaces={false} className="min-h-14 text-center" />
          ))}
        {own && <CardAtHand {...{ view, own, nameOf }} side="role" />}
      </ActionBar>
    </>
  );
}

function DoneMark(): ReactNode {
  const t = useTranslations("mafiaLive");
  return (
    <span
      role="img"
      aria-label={t("done")}
      className="grid size-5 place-items-center rounded-full bg-candle text-xs text-ink"
    >
      <Icon name="check" />
    </span>
  );
}

/** A vote is chosen, and then confirmed in another place. */
function Answer({
  live,
  suspect,
  onAbstain,
}: {
  live: LiveMatch;
  suspect: Seat | null;
  onAbstain(): void;
}): ReactNode {
  const t = useTranslations("mafiaLive.answers");
  const [abstains, setAbstains] = useState(false);
  const [execute, setExecute] = useState<boolean>();
  const { game, nameOf, play } = live;
  const { step, days } = game.view;
  if (step === "talk" || step === "defence")
    return (
      <Button look="main" onClick={() => play({ type: "next" })}>
        {t(step)}
      </Button>
    );
  if (step === "vote") {
    const chosen = suspect !== null || abstains;
    const abstain = (): void => {
      setAbstains(true);
      onAbstain();
    };
    return (
      <div className="grid grid-cols-[auto_1fr] gap-1.5">
        <button
          type="button"
          aria-pressed={suspect === null && abstains}
          onClick={abstain}
          className={`${PICKABLE} px-4!`}
        >
          {t("abstain")}
        </button>
        <Button
          look="main"
          className="px-2!"
          aria-disabled={!chosen}
          onClick={() => chosen && play({ type: "vote", suspect })}
        >
          {suspect === null
            ? t(abstains ? "confirmAbstain" : "pickSuspect")
            : t("vote", { name: nameOf(suspect) })}
        </Button>
      </div>
    );
  }
  const name = nameOf(days.at(-1)?.accused ?? 0);
  const option = (value: boolean): { value: boolean; label: ReactNode } => ({
    value,
    label: (
      <>
        <Icon name={value ? "thumbDown" : "thumbUp"} />
        {t(value ? "execute" : "spare")}
      </>
    ),
  });
  return (
    <div className="grid gap-1.5">
      <Choice
        legend={t("verdict")}
        hideLegend
        options={[option(true), option(false)]}
        value={execute}
        onChange={setExecute}
      />
      <Button
        look="main"
        className="px-2!"
        aria-disabled={execute === undefined}
        onClick={() => execute !== undefined && play({ type: "judge", execute })}
      >
        {execute === undefined ? t("verdict") : t(execute ? "confirmExecute" : "confirmSpare", { name })}
      </Button>
    </div>
  );
}
