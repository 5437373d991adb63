import type { Seat } from "@nightkeeper/engine/core";
import { STATEMENTS, type Statement } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { SeatMark } from "@/ui/SeatMark";
import { Sheet } from "@/ui/Sheet";
import type { NameOf } from "../names";
import type { LiveMatch } from "./live-match";

export const STATEMENT_ICONS = {
  suspect: "pointing",
  foundMafia: "mafia",
  foundInnocent: "citizen",
} as const;

/** Every claim to be the police so far, and today's suspicions. Each is there once, and the latest is first. */
export function standingStatements({ game: { view } }: LiveMatch): (Statement & { key: string })[] {
  const said = view.days.flatMap(({ statements }, day) =>
    statements.filter(({ kind }) => kind !== "suspect" || day === view.days.length - 1),
  );
  const keyed = said
    .toReversed()
    .map((each) => ({ ...each, key: `${each.seat} ${each.kind} ${each.about}` }));
  return keyed.filter(({ key }, index) => keyed.findIndex((each) => each.key === key) === index);
}

export function Said({
  statement: { seat, kind, about },
  nameOf,
}: {
  statement: Statement;
  nameOf: NameOf;
}): ReactNode {
  const t = useTranslations("mafiaLive.statements");
  return (
    <li
      className={`flex animate-rise items-center gap-[0.5em] rounded-xl px-[0.5em] py-[0.25em] text-left leading-tight ${kind === "suspect" ? "" : "parchment"}`}
    >
      <SeatMark seat={seat} className="size-[2em]" />
      <span className="min-w-0">
        <b className="mr-[0.5em] stage:sr-only">{nameOf(seat)}</b>
        {t(kind, { name: nameOf(about) })}
      </span>
    </li>
  );
}

/** It keeps its height as it fills, so that the faces under it stay still. */
export function Statements({ live, hint }: { live: LiveMatch; hint: string | false }): ReactNode {
  const t = useTranslations("mafiaLive.statements");
  const said = standingStatements(live);
  const claimsFirst = said.toSorted((a, b) => Number(a.kind === "suspect") - Number(b.kind === "suspect"));
  const height = live.game.view.seats > 9 ? "h-32" : "h-40";
  return (
    <div
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      className={`flex shrink-0 flex-col gap-1 overflow-y-auto rounded-2xl border border-line/70 p-1 text-sm wide:h-52 wide:text-base ${height}`}
    >
      <ul aria-label={t("title")} aria-live="polite" className="flex flex-col gap-1">
        {claimsFirst.map((statement) => (
          <Said key={statement.key} statement={statement} nameOf={live.nameOf} />
        ))}
      </ul>
      <p className="m-auto p-2 text-center text-muted">{hint || (said.length === 0 && t("none"))}</p>
    </div>
  );
}

/** What can be said of one player, for the screen and the bots. */
export function SaySheet({
  live,
  about,
  onClose,
}: {
  live: LiveMatch;
  about: Seat;
  onClose(): void;
}): ReactNode {
  const t = useTranslations("mafiaLive.statements");
  const refusalText = useRefusalText();
  const name = live.nameOf(about);
  const prompt = live.game.prompts.find(({ optional }) => optional)?.id;
  return (
    <Sheet title={t("say")} onClose={onClose} notice={<Notice>{refusalText(live.refusal)}</Notice>}>
      <p className="text-sm text-muted">{t("hint")}</p>
      <div className="grid gap-2 *:min-h-14 *:justify-start *:text-left">
        {STATEMENTS.map((kind) => (
          <Button
            key={kind}
            icon={STATEMENT_ICONS[kind]}
            onClick={async () => (await live.play({ type: "say", kind, about }, prompt)) && onClose()}
          >
            {t(kind, { name })}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
