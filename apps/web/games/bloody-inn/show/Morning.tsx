import { CHECK, type Payment } from "@nightkeeper/engine/bloody-inn";
import { type Seat, sum } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Told } from "@/features/stage/Reveal";
import type { Beat } from "@/features/stage/useStaging";
import { signed } from "@/i18n/numbers";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";

export const MORNING_STEPS = ["police", "rent", "wages"] as const;
type Step = (typeof MORNING_STEPS)[number];

const STEP_MS = 1900;
const ICONS = { police: "police", rent: "keys", wages: "bribe" } as const;

export const morningBeats = (police: boolean): Beat[] => [
  { afterMs: 0, ...(police && { sound: "knock" }) },
  { afterMs: STEP_MS, sound: "coins" },
  { afterMs: STEP_MS, sound: "coins" },
];

export function stepOf({ reason }: Payment): Step {
  return reason === "fine" ? "police" : reason === "wages" ? "wages" : "rent";
}

/** What a morning did, at a live table or in a ledger. */
export interface MorningFacts {
  police: boolean;
  payments: Payment[];
  /** By seat: the corpses that were found, and the accomplices who left unpaid. */
  seized: number[];
  leaving: number[];
}

interface Props {
  facts: MorningFacts;
  /** How many of its steps have been told. */
  reached: number;
  nameOf(seat: Seat): string;
  /** Stands at the door, where there is room for a picture. */
  caller?: ReactNode;
}

/** The police, the rent and the wages, in that order, so that it is plain why money or a card went. */
export function Morning({ facts, reached, nameOf, caller }: Props): ReactNode {
  const t = useTranslations("bloodyInn.morning");
  return (
    <ol
      aria-label={t("title")}
      className="grid grow grid-cols-3 gap-1.5 stage:grid-cols-[7fr_5fr_4fr] stage:gap-3"
    >
      {MORNING_STEPS.map((step, index) => (
        <li
          key={step}
          data-box
          aria-current={reached === index + 1 && "step"}
          className="flex min-w-0 gap-4 rounded-xl border border-line/70 bg-panel px-1.5 py-1 leading-tight aria-[current=step]:border-candle aria-[current=step]:bg-[#3d2b12] stage:border-2 stage:px-4 stage:py-2"
        >
          {step === "police" && caller}
          <div className="min-w-0 grow">
            <h3
              className={`mb-0.5 flex items-center gap-[0.3em] font-bold stage:mb-1.5 stage:text-3xl ${reached > index ? "text-candle" : "text-muted"}`}
            >
              <Icon name={ICONS[step]} />
              {t(step)}
            </h3>
            <Told when={reached > index} className="flex flex-col gap-0.5 stage:gap-1">
              <Rows {...{ step, facts, nameOf }} />
            </Told>
          </div>
        </li>
      ))}
    </ol>
  );
}

/** The step that is being told, in one line, for when the next day needs the room. */
export function MorningLine({ facts, reached, nameOf }: Props): ReactNode {
  const t = useTranslations("bloodyInn.morning");
  const step = MORNING_STEPS[reached - 1] ?? "wages";
  return (
    <ol aria-label={t("title")} className="h-full">
      <li
        key={step}
        aria-current="step"
        className="flex h-full animate-rise items-center justify-center gap-6 text-show"
      >
        <h3 className="flex items-center gap-2 text-3xl font-bold text-candle">
          <Icon name={ICONS[step]} />
          {t(step)}
        </h3>
        <Rows {...{ step, facts, nameOf }} brief={step === "rent"} />
      </li>
    </ol>
  );
}

function Rows({
  step,
  facts,
  nameOf,
  brief,
}: { step: Step; brief?: boolean } & Pick<Props, "facts" | "nameOf">): ReactNode {
  const t = useTranslations("bloodyInn.morning");
  const rows = facts.leaving.flatMap((leaving, seat) => {
    const own = facts.payments.filter((payment) => payment.seat === seat && stepOf(payment) === step);
    const francs = sum(own.map(({ cash, checks }) => cash + checks * CHECK));
    const count = { police: facts.seized[seat] ?? 0, rent: sum(own.map(({ lost }) => lost)), wages: leaving }[
      step
    ];
    return francs === 0 && count === 0 ? [] : { seat, francs, count };
  });
  if (rows.length === 0)
    return (
      <p className="text-muted stage:text-2xl">
        {t(step !== "police" ? "nothing" : facts.police ? "foundNothing" : "noPolice")}
      </p>
    );
  return rows.map(({ seat, francs, count }) => (
    <p key={seat} className="flex flex-wrap items-center gap-x-[0.4em]">
      <SeatMark seat={seat} className="size-[1.5em] stage:size-10" />
      <span className="sr-only">{nameOf(seat)}</span>
      <b
        hidden={francs === 0 && step === "police"}
        className={`tabular-nums stage:text-3xl ${francs < 0 ? "text-ember" : "text-candle"}`}
      >
        {signed(francs)}F
      </b>
      {count > 0 && !brief && <span className="text-muted">{t(`notes.${step}`, { count })}</span>}
    </p>
  ));
}
