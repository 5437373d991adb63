import { type DigitalRules, type GameTypes, itemAt, mayKnow, range } from "@nightkeeper/engine/core";
import type { DigitalId, ModuleTypes } from "@nightkeeper/engine/registry";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ComponentType, type ReactNode, useEffect, useMemo, useState } from "react";
import { IconButton } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { StepControls } from "../history/ReplayPlayer";
import type { HappeningsProps } from "../live/game";
import type { Playing } from "../live/useLiveTable";
import { FrameParts, LocalFrame } from "./LocalFrame";
import { localMatch } from "./local-match";
import { MomentSheet } from "./MomentSheet";
import { PastTableRoute } from "./PastTableRoute";
import { type PastTable, usePastTable } from "./usePastTable";

export interface SecretsProps<T extends GameTypes> {
  state: T["state"];
  nameOf: PastTable["nameOf"];
}

/** What a game brings to its replay. */
interface Screens<T extends GameTypes> {
  Match: ComponentType<{ live: Playing<T> }>;
  Happenings: ComponentType<HappeningsProps<T>>;
  /** All that the table could not see. */
  Secrets: ComponentType<SecretsProps<T>>;
  /** Changes with each round or day, which the reader can skip by. */
  roundOf(state: T["state"]): string | number;
}

interface Props<Id extends DigitalId> extends Screens<ModuleTypes[Id]> {
  module: Id;
  rules: DigitalRules<ModuleTypes[Id]>;
}

/** Safari refuses to change the address more often than this allows. */
const ADDRESS_MS = 350;

/** A finished match on its game's own screen. `?at=` is a number of moves, and `?all` shows the secrets. */
export function ReplayRoute<Id extends DigitalId>({ module, rules, ...screens }: Props<Id>): ReactNode {
  return (
    <PastTableRoute lookup={usePastTable(module, rules)}>
      {(table) => <Replay key={table.match.id} table={table} {...screens} />}
    </PastTableRoute>
  );
}

/** The numbers of moves after which there is something new to see. */
function momentsOf(
  { rules, states, entries }: Pick<PastTable, "rules" | "states" | "entries">,
  all: boolean,
): number[] {
  const views = states.map((state) => JSON.stringify(rules.view(state, "spectator")));
  return range(states.length).filter(
    (at) =>
      at === 0 ||
      views[at] !== views[at - 1] ||
      entries[at - 1]?.events.some((event) => all || mayKnow("spectator", event)),
  );
}

function Replay<T extends GameTypes>({
  table,
  Match,
  Happenings,
  Secrets,
  roundOf,
}: Screens<T> & { table: PastTable<T> }): ReactNode {
  const t = useTranslations("replay");
  const query = useSearchParams();
  const { rules, states, entries, access, nameOf } = table;
  const [wanted, goTo] = useState(Math.max(0, Number(query.get("at")) || 0));
  const [all, showAll] = useState(query.has("all"));
  const [sharing, setSharing] = useState(false);
  const moments = useMemo(() => momentsOf({ rules, states, entries }, all), [rules, states, entries, all]);
  const step = moments.findLastIndex((each) => each <= wanted);
  const at = itemAt(moments, step);
  const moment = `&at=${at}${all ? "&all" : ""}`;
  useEffect(() => {
    const { pathname } = location;
    // The reader may have left meanwhile.
    const note = (): unknown =>
      location.pathname === pathname && history.replaceState(null, "", `?${access}${moment}`);
    const timer = setTimeout(note, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [access, moment]);

  const shown = (from: number): T["event"][] =>
    entries
      .slice(from, at)
      .flatMap(({ events }) => events.filter((event) => all || mayKnow("spectator", event)));
  const state = itemAt(states, at);
  const live = localMatch(table, { state, events: shown(0), seat: null, local: { Frame: LocalFrame } });
  const actor = entries[at - 1]?.actor;
  const nextRound = moments.find((each) => each > at && roundOf(itemAt(states, each)) !== roundOf(state));
  const below = (
    <section
      aria-label={t("title")}
      className="grid grid-cols-1 gap-x-6 border-t border-line bg-panel px-3 pt-1.5 pb-2 low:grid-cols-2 low:py-1 wide:grid-cols-2 wide:px-6"
    >
      <div
        aria-live="polite"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        className="relative h-11 overflow-y-auto text-sm low:sr-only wide:row-span-2 wide:h-22 wide:text-base"
      >
        {at === 0 ? (
          <p className="text-muted">{t("start")}</p>
        ) : (
          <Happenings live={live} events={shown(at - 1)} />
        )}
        <p className="hidden text-muted only:block">
          {typeof actor === "number" ? t("chose", { name: nameOf(actor) }) : t("wentOn")}
        </p>
      </div>
      <StepControls step={step} steps={moments.length} onStep={(to) => goTo(itemAt(moments, to))} />
      <div className="grid grid-cols-[1fr_auto] gap-1">
        <Choice
          legend={t("viewpoint")}
          hideLegend
          options={[false, true].map((value) => ({ value, label: t(value ? "everything" : "asSeen") }))}
          value={all}
          onChange={showAll}
          className="grid-cols-2 text-sm"
        />
        <IconButton icon="skip" label={t("nextRound")} onClick={() => goTo(nextRound ?? states.length)} />
      </div>
    </section>
  );
  const above = all && (
    <section
      aria-label={t("secrets")}
      className="shrink-0 rounded-xl border border-dashed border-candle/70 bg-black/40 p-2 text-sm wide:text-base"
    >
      <Secrets state={state} nameOf={nameOf} />
    </section>
  );
  const actions = <IconButton icon="link" label={t("link.title")} onClick={() => setSharing(true)} />;
  return (
    <FrameParts value={{ back: { href: table.path, label: t("toMatch") }, actions, above, below }}>
      <Match live={live} />
      {sharing && <MomentSheet table={table} moment={moment} onClose={() => setSharing(false)} />}
    </FrameParts>
  );
}
