import type { InnEvent, Payment } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { EventLines } from "./Log";

const STEP_MS = 1700;
const STEPS = ["police", "rent", "wages"] as const;

interface MorningSoFar {
  start: number;
  events: InnEvent[];
  /** Nobody has a fine or wages left to decide. */
  complete: boolean;
  /** How many of its steps have been shown. */
  stepsShown: number;
  /** What the later steps will pay. The purses leave these out until then. */
  untold: Payment[];
  onNext(): void;
  onDone(): void;
}

/** The latest morning, until it has been shown. One that was over before the page loaded is not shown again. */
export function useMorning(all: InnEvent[]): MorningSoFar | null {
  const start = all.findLastIndex(({ type }) => type === "morning");
  const end = all.findLastIndex(({ type }) => type === "evening");
  const complete = end > start;
  const [shown, setShown] = useState(complete ? start : -1);
  const [place, setPlace] = useState({ start, stepsShown: 1 });
  if (start <= shown) return null;
  const events = all.slice(start, complete ? end : undefined);
  const stepsShown = place.start === start ? place.stepsShown : 1;
  return {
    start,
    events,
    complete,
    stepsShown,
    untold: events.flatMap((event) =>
      event.type === "payment" && STEPS.indexOf(stepOf(event)) >= stepsShown ? event : [],
    ),
    onNext: () => setPlace({ start, stepsShown: stepsShown + 1 }),
    onDone: () => setShown(start),
  };
}

function stepOf(event: InnEvent): (typeof STEPS)[number] {
  const what = event.type === "payment" ? event.reason : event.type;
  if (what === "morning" || what === "seized" || what === "fine") return "police";
  return what === "rent" || what === "gardens" || what === "checkedOut" ? "rent" : "wages";
}

/** Lies over the inn and tells the morning a step at a time, so that it is plain why money or a card went. */
export function MorningReport({
  events,
  complete,
  stepsShown,
  onNext,
  onDone,
  nameOf,
}: MorningSoFar & { nameOf(seat: Seat): string }): ReactNode {
  const t = useTranslations("bloodyInnLive.morning");
  const list = useRef<HTMLDivElement>(null);
  const reached = events.some(({ type }) => type === "checkedOut") ? STEPS.length : 1;
  const next = useEffectEvent(onNext);
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
    if (stepsShown >= reached && !complete) return;
    const timer = stepsShown < reached ? setTimeout(next, STEP_MS) : setTimeout(finish, STEP_MS * 1.5);
    return () => clearTimeout(timer);
  }, [stepsShown, reached, complete]);
  return (
    <section
      aria-label={t("title")}
      className="panel absolute inset-0 z-6 flex animate-rise flex-col border-candle/50! bg-linear-to-b from-[#45290f] to-panel px-3 pb-2"
    >
      <div className="flex items-center justify-between">
        <h2 className="flex items-center gap-2 text-xl wide:text-3xl">
          <Icon name="morning" className="text-candle" /> {t("title")}
        </h2>
        <Button look="quiet" onClick={onDone}>
          {t("skip")}
        </Button>
      </div>

      <div
        ref={list}
        role="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        className="flex flex-col gap-1.5 overflow-y-auto text-sm wide:text-lg wide:**:text-lg"
      >
        {STEPS.slice(0, stepsShown).map((step, index) => (
          <div key={step} className="animate-rise">
            <h3 className="font-bold text-candle">
              {index + 1}. {t(step)}
            </h3>
            <EventLines events={events.filter((event) => stepOf(event) === step)} nameOf={nameOf} />
            {!events.some((event) => stepOf(event) === step) && <p className="text-muted">{t("nothing")}</p>}
          </div>
        ))}
      </div>
    </section>
  );
}
