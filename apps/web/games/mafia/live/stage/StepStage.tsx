import { range, type Seat } from "@nightkeeper/engine/core";
import { isDark, isLastChance, type Statement, statementsBy } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Benches } from "@/features/stage/Benches";
import { Badge } from "@/features/stage/Figure";
import { useSoundOnRise } from "@/features/stage/useSound";
import { Icon } from "@/ui/Icon";
import { LineUpSummary } from "../../LineUp";
import { News } from "../../show/News";
import type { StepProps } from "../live-match";
import { latestClaims, Said } from "../Statements";
import { Note, RoleNote, Someone } from "./notes";

const CLAIMS_SHOWN = 3;

/** A step on a television: everyone on the benches, and between them what the room is waiting for. */
export function StepStage({ live, telling }: StepProps): ReactNode {
  const t = useTranslations();
  const { told, living } = telling;
  const { view } = live.game;
  const { step, seats, done, days } = view;
  const dark = isDark(step);
  const day = dark ? undefined : days.at(-1);
  const counted = told && day && !day.verdict ? day.hands : null;
  useSoundOnRise(day?.statements.length ?? 0, "speak");
  useSoundOnRise(done.length, "tick");

  const badgeOf = (seat: Seat): ReactNode => {
    if (!living.includes(seat)) return <Badge at="bottom" icon="grave" label={t("mafia.dead")} />;
    if (done.includes(seat))
      return <Badge at="bottom" tone="candle" icon="check" label={t("mafiaLive.done")} />;
    const hands = step === "verdict" ? 0 : (counted?.[seat] ?? 0);
    return (
      hands > 0 && (
        <Badge at="bottom" tone="blood" icon="pointing">
          {hands}
        </Badge>
      )
    );
  };
  const places = range(seats).map((seat) => ({
    seat,
    name: live.nameOf(seat),
    faded: dark || !living.includes(seat),
    marked: (told || Boolean(day?.verdict)) && day?.accused === seat,
    badge: badgeOf(seat),
    note: !dark && <SeatNote {...{ live, telling, seat }} />,
  }));
  return (
    <div className="min-h-0 grow">
      <Benches label={t("mafia.people")} places={places} dark={dark}>
        <Floor live={live} telling={telling} />
        {told && isLastChance(view) && <p className="font-bold text-ember">{t("mafia.lastChance")}</p>}
      </Benches>
    </div>
  );
}

function SeatNote({ live: { game, nameOf }, telling, seat }: StepProps & { seat: Seat }): ReactNode {
  const t = useTranslations("mafiaLive");
  const { days, deaths, step } = game.view;
  const day = days.at(-1);
  if (!telling.living.includes(seat)) {
    const role = deaths.find((death) => death.seat === seat)?.role;
    return role && <RoleNote role={role} />;
  }
  if (!telling.told) return null;
  const said = statementsBy(seat, day).at(-1);
  if (step === "talk" || step === "vote")
    return (
      said && (
        <Note
          key={`${said.kind} ${said.about}`}
          icon={said.kind === "suspect" ? "pointing" : "badge"}
          tone={said.kind === "suspect" ? "plain" : "parchment"}
        >
          <Someone seat={said.about} nameOf={nameOf} />
          {t(`statements.brief.${said.kind}`)}
        </Note>
      )
    );
  const abstained = <Note icon="minus">{t("abstained")}</Note>;
  if (day?.verdict) {
    const execute = day.answers.find((each) => each.seat === seat)?.execute;
    if (execute === undefined || execute === null) return execute === null && abstained;
    return (
      <Note icon={execute ? "thumbDown" : "thumbUp"} tone={execute ? "blood" : "parchment"}>
        {t(execute ? "answers.execute" : "answers.spare")}
      </Note>
    );
  }
  const suspect = day?.ballots.find((each) => each.seat === seat)?.suspect ?? null;
  return suspect === null ? (
    abstained
  ) : (
    <Note icon="pointing">
      <Someone seat={suspect} nameOf={nameOf} />
    </Note>
  );
}

function Floor({ live, telling: { told } }: StepProps): ReactNode {
  const t = useTranslations("mafiaLive");
  const { game, nameOf } = live;
  const { view } = game;
  const { step, done, options, seats } = view;
  if (isDark(step))
    return (
      <>
        <Icon name="moon" className="text-9xl text-[#2a251f]" />
        <p className="font-title text-4xl text-balance">{t(`stage.${step}`)}</p>
        <LineUpSummary options={options} players={seats} />
      </>
    );
  const accused = view.days.at(-1)?.accused ?? null;
  const bearsOnStep = ({ seat, about }: Statement): boolean =>
    accused === null || seat === accused || about === accused;
  const claims = told && step !== "dusk" ? latestClaims(live).filter(bearsOnStep) : [];
  const small = claims.length > 0;
  return (
    <>
      {step === "vote" ? (
        <>
          <Icon name="pointing" className={`text-candle ${small ? "text-7xl" : "text-9xl"}`} />
          <p className="font-title text-4xl">{t("stage.vote")}</p>
        </>
      ) : (
        <News {...{ view, nameOf, told, small }} />
      )}
      {small && (
        <ul aria-label={t("statements.title")} className="flex w-full flex-col gap-2">
          {claims.slice(0, CLAIMS_SHOWN).map((claim) => (
            <Said key={claim.key} statement={claim} nameOf={nameOf} />
          ))}
        </ul>
      )}
      {step !== "dusk" && step !== "defence" && (
        <p className={`text-2xl text-muted ${told ? "" : "invisible"}`}>
          {t(step === "talk" ? "stage.ready" : "stage.voted", {
            done: done.length,
            all: done.length + game.asked.length,
          })}
        </p>
      )}
    </>
  );
}
