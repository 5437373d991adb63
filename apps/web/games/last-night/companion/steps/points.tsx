import { itemAt, range, type Seat } from "@nightkeeper/engine/core";
import { foregoneMove, valuesUnknown, workOutPoints } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { undoStacks } from "@/features/companion/undo-targets";
import { useDraft } from "@/storage/useDraft";
import { Button } from "@/ui/Button";
import { PointPicker } from "../../pickers";
import { StepFrame, type StepProps } from "../StepFrame";

export function PointsStep(props: StepProps): ReactNode {
  const t = useTranslations("lastNightCompanion.points");
  const { view, play } = props.companion;
  const noWinner = foregoneMove(view);
  if (noWinner) return <StepFrame {...props} main={{ label: t("end"), onPress: () => play(noWinner) }} />;
  if (valuesUnknown(view)) return <EnterPoints {...props} />;
  return (
    <StepFrame {...props} main={{ label: t("reveal"), onPress: () => play({ type: "revealPoints" }) }} />
  );
}

/** What someone said that a card is worth, when the log had `at` entries. */
interface Told {
  seat: Seat;
  card: number;
  value: number;
  at: number;
  onPhone?: boolean;
}

/** Asks for the real cards that nobody has entered on their phone, and that do not follow from the rest. */
function EnterPoints(props: StepProps): ReactNode {
  const t = useTranslations("lastNightCompanion.points");
  const { view, rules, record, nameOf, play, setRefusal } = props.companion;
  const { entries } = record;
  // After an undo the form opens as it was sent, on whichever device.
  const sent = entries.flatMap(({ move }, at) =>
    move.type === "enterPoints"
      ? move.pointCards.flatMap((cards, seat) => cards.map((value, card) => ({ seat, card, value, at })))
      : [],
  );
  const [taps, setTaps, discard] = useDraft<Told[]>(`pointCards.${record.table.id}`, []);
  const [opened, setOpened] = useState<Seat[]>([]);
  const noted = undoStacks(entries, rules).undo.flatMap((entry) =>
    entry.move.type === "notePoint" ? { ...entry.move, at: entries.indexOf(entry), onPhone: true } : [],
  );
  // The latest word on each card stands, be it the host's or its holder's.
  const words: Told[] = [...sent, ...taps, ...noted].sort((a, b) => a.at - b.at);
  const latest = view.players.map(({ pointCardCount }, seat) =>
    range(pointCardCount).map((card) => words.findLast((word) => word.seat === seat && word.card === card)),
  );
  const told = latest.map((cards) => cards.map((word) => word?.value ?? null));
  const entered = workOutPoints(view, told);
  const pointCards = entered.map((cards) => cards.filter((card) => card !== null));
  const left = entered.flat().length - pointCards.flat().length;

  const enter = (seat: Seat, card: number, value: number): void => {
    setRefusal(null);
    setTaps([...taps, { seat, card, value, at: entries.length }]);
  };
  const reveal = async (): Promise<void> => {
    if (await play({ type: "enterPoints", pointCards })) discard();
    // The card that cannot be right may be one from a phone.
    else setOpened(range(view.players.length));
  };
  // What came from a phone stays face down until the reveal.
  const isHidden = (seat: Seat): boolean =>
    !opened.includes(seat) && itemAt(latest, seat).every((word) => word?.onPhone);

  const holderRows = (cards: (number | null)[], seat: Seat): ReactNode =>
    isHidden(seat) ? (
      <Button onClick={() => setOpened([...opened, seat])} icon="phone" className="justify-start! text-left!">
        {t("onPhone")}
      </Button>
    ) : (
      cards.map((value, card) => (
        <PointPicker
          // biome-ignore lint/suspicious/noArrayIndexKey: a card is known by its holder and its place
          key={card}
          legend={t("card", { name: nameOf(seat), card: card + 1 })}
          value={value ?? undefined}
          onChange={(points) => enter(seat, card, points)}
        />
      ))
    );
  const form = (
    <div className="flex flex-col gap-2.5 text-base wide:max-h-[42vh] wide:overflow-y-auto wide:p-1">
      {entered.map(
        (cards, seat) =>
          cards.length > 0 && (
            <div key={nameOf(seat)} className="flex flex-col gap-1.5">
              <p className="font-bold">{nameOf(seat)}</p>
              {holderRows(cards, seat)}
            </div>
          ),
      )}
    </div>
  );
  return (
    <StepFrame
      {...props}
      form={form}
      main={left > 0 ? { label: t("left", { count: left }) } : { label: t("reveal"), onPress: reveal }}
    />
  );
}
