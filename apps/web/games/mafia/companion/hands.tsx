import { countOf, range, refuse, type Seat } from "@nightkeeper/engine/core";
import { mostAccused } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Stepper } from "@/ui/Stepper";
import { People } from "../People";
import { News } from "../show/News";
import { DayFrame, type DayProps } from "./DayFrame";

/** The vote for a suspect: a tap on a face for each hand that points at it. */
export function ShowOfHands(props: DayProps): ReactNode {
  const t = useTranslations("mafiaCompanion.hands");
  const { view, nameOf, play, setRefusal } = props.companion;
  const { seats, living } = view;
  const [tapped, setTapped] = useState<Seat[]>([]);
  // Someone may have left since the count began.
  const pointedAt = tapped.filter((seat) => living.includes(seat));
  const hands = range(seats).map((seat) => countOf(pointedAt, seat));
  const accused = mostAccused(hands);
  const count = (all: Seat[]): void => {
    const tooMany = all.length > living.length;
    setRefusal(tooMany ? refuse("tooManyHands", { max: living.length }) : null);
    if (!tooMany) setTapped(all);
  };
  const label =
    accused === null
      ? t(pointedAt.length === 0 ? "none" : "tie")
      : t("accuse", { name: nameOf(accused), hands: hands[accused] ?? 0 });
  const markOf = (seat: Seat): ReactNode =>
    pointedAt.includes(seat) && (
      <b className="grid size-7 place-items-center rounded-full bg-blood text-white tabular-nums">
        {hands[seat]}
      </b>
    );
  return (
    <DayFrame {...props} main={{ label, onPress: () => void play({ type: "hands", hands }) }}>
      <div className="flex items-center justify-between gap-3">
        <p role="status" className="text-sm leading-tight text-muted">
          {t("counted", { hands: pointedAt.length, all: living.length })}
        </p>
        <Button
          icon="backspace"
          className="shrink-0 px-3!"
          disabled={pointedAt.length === 0}
          onClick={() => count(pointedAt.slice(0, -1))}
        >
          {t("takeBack")}
        </Button>
      </div>
      <People {...{ seats, living, nameOf, markOf }} onPick={(seat) => count([...pointedAt, seat])} />
    </DayFrame>
  );
}

/** The verdict. Those who are not for it count as against, unless the host says otherwise. */
export function Thumbs(props: DayProps): ReactNode {
  const t = useTranslations("mafiaCompanion.thumbs");
  const { view, nameOf, play } = props.companion;
  const [counted, count] = useState<{ yes: number; no: number }>();
  const voters = view.living.length - 1;
  const name = nameOf(view.days.at(-1)?.accused ?? 0);
  const main = counted
    ? {
        label: t(counted.yes > counted.no ? "execute" : "spare", { name, ...counted }),
        onPress: () => void play({ type: "verdict", ...counted }),
      }
    : { label: t("countFirst"), onPress: undefined };
  return (
    <DayFrame {...props} main={main}>
      <div className="panel p-2">
        <News {...{ view, nameOf }} told small />
      </div>
      <Choice
        legend={t("yes", { voters })}
        className="grid-cols-4 text-xl *:min-h-14"
        options={range(voters + 1).map((value) => ({ value, label: value }))}
        value={counted?.yes}
        onChange={(yes) => count({ yes, no: voters - yes })}
      />
      {counted && (
        <Stepper
          label={t("no")}
          value={counted.no}
          min={0}
          max={voters - counted.yes}
          onChange={(no) => count({ ...counted, no })}
        />
      )}
    </DayFrame>
  );
}
