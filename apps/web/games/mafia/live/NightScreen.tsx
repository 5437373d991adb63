import type { Seat } from "@nightkeeper/engine/core";
import type { Secrets } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { SeatMark } from "@/ui/SeatMark";
import { LineUpSummary } from "../LineUp";
import { People } from "../People";
import { CardAtHand, HeldCard } from "../secrets/HeldCard";
import { useSecretText } from "../secrets/useSecretText";
import type { LiveMatch, StepProps } from "./live-match";

/** The deal, the night and the dawn on a phone. In one room it is the same for every role until it is held. */
export function NightScreen({ live }: StepProps): ReactNode {
  const t = useTranslations("mafiaLive");
  const { game, nameOf } = live;
  const { view } = game;
  const { step, own, seats, living, options } = view;
  useEffect(() => void scrollTo(0, 0), []);
  if (!own || !living.includes(own.seat))
    return (
      <>
        {!live.local && <p>{t(own ? "youAreDead" : "watching")}</p>}
        <People {...{ seats, living, nameOf }} dark={!live.local} />
        <LineUpSummary options={options} players={seats} />
      </>
    );
  if (step === "night") return <Picking live={live} own={own} />;
  const look = (): void => void (game.prompts.length > 0 && live.playIfInTime({ type: "look" }));
  return (
    <>
      <p className="min-h-12">
        {t(step === "dawn" ? "readNote" : view.done.length > 0 ? "looked" : "lookFirst")}
      </p>
      <HeldCard {...{ view, own, nameOf }} side={step === "dawn" ? "note" : "role"} onSeen={look} />
      {step === "deal" && <LineUpSummary options={options} players={seats} />}
      {step === "dawn" && live.room.way === "online" && <OpenSecret live={live} own={own} part="note" />}
    </>
  );
}

/** Online there is nobody to look over a shoulder. */
function OpenSecret({
  live,
  own,
  part,
}: {
  live: LiveMatch;
  own: Secrets;
  part: "task" | "note";
}): ReactNode {
  return <b className="text-center">{useSecretText(live.game.view, own, live.nameOf)[part]}</b>;
}

function Picking({ live, own }: { live: LiveMatch; own: Secrets }): ReactNode {
  const t = useTranslations("mafia.pick");
  const refusalText = useRefusalText();
  const { room, game, nameOf, refusal } = live;
  const { view } = game;
  const picks = own.nights.at(-1)?.picks ?? [];
  const picked = picks[own.seat] ?? null;
  const online = room.way === "online";
  const partnersOn = (seat: Seat): ReactNode =>
    own.partners
      .filter((partner) => online && picks[partner] === seat)
      .map((partner) => (
        <span
          key={partner}
          role="img"
          aria-label={t("byPartner", { name: nameOf(partner) })}
          className="flex"
        >
          <SeatMark seat={partner} className="size-6" />
        </span>
      ));
  return (
    <>
      <p className="flex min-h-12 flex-col leading-snug">
        {online ? <OpenSecret live={live} own={own} part="task" /> : t("everyone")}
      </p>
      <People
        {...{ seats: view.seats, living: view.living, nameOf, picked }}
        dark
        markOf={partnersOn}
        onPick={game.prompts.length > 0 ? (target) => live.playIfInTime({ type: "pick", target }) : undefined}
      />
      <ActionBar className="bg-none! pt-0!">
        {/* A refusal is told as dimly as a pick. */}
        <p
          role="status"
          className="flex min-h-10 items-center justify-center bg-black text-center leading-tight"
        >
          {refusalText(refusal) ?? (picked === null ? t("none") : t("made"))}
        </p>
        <CardAtHand {...{ view, own, nameOf }} side="task" />
      </ActionBar>
    </>
  );
}
