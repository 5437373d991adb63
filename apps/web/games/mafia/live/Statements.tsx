import type { Seat } from "@nightkeeper/engine/core";
import { policeClaims, STATEMENTS, type Statement } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useVenue } from "@/features/stage/venue";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { SeatMark } from "@/ui/SeatMark";
import { Sheet } from "@/ui/Sheet";
import type { NameOf } from "../names";
import type { LiveMatch } from "./live-match";

const STATEMENT_ICONS = {
  suspect: "pointing",
  foundMafia: "mafia",
  foundInnocent: "citizen",
} as const;

/** Every claim to be the police so far. Each is there once, and the latest is first. */
export function latestClaims({ game: { view } }: LiveMatch): (Statement & { key: string })[] {
  const keyed = policeClaims(view)
    .toReversed()
    .map((each) => ({ ...each, key: `${each.seat} ${each.kind} ${each.about}` }));
  return keyed.filter(({ key }, index) => keyed.findIndex((each) => each.key === key) === index);
}

/** Today's suspects, each with those who have named them. The most named is first. */
function suspects({ game: { view } }: LiveMatch): { about: Seat; by: Seat[] }[] {
  const said = view.days.at(-1)?.statements.filter(({ kind }) => kind === "suspect") ?? [];
  return [...new Set(said.map(({ about }) => about))]
    .map((about) => ({
      about,
      by: [...new Set(said.flatMap((each) => (each.about === about ? each.seat : [])))],
    }))
    .sort((a, b) => b.by.length - a.by.length);
}

export function Said({
  statement: { seat, kind, about },
  nameOf,
}: {
  statement: Statement;
  nameOf: NameOf;
}): ReactNode {
  const t = useTranslations("mafiaLive.statements");
  const { onStage } = useVenue();
  return (
    <li className="parchment flex animate-rise items-center gap-[0.5em] rounded-xl px-[0.5em] py-[0.25em] text-left leading-tight">
      <SeatMark seat={seat} className="size-[2em]" />
      <span className="min-w-0">
        <b className={onStage ? "sr-only" : "mr-[0.5em]"}>{nameOf(seat)}</b>
        {t(kind, { name: nameOf(about) })}
      </span>
    </li>
  );
}

/** It keeps its height as it fills, so that the faces under it stay still. */
export function Statements({ live }: { live: LiveMatch }): ReactNode {
  const t = useTranslations("mafiaLive.statements");
  const { nameOf } = live;
  const [claims, named] = [latestClaims(live), suspects(live)];
  return (
    <div
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      className="flex h-40 shrink-0 short:h-24 flex-col overflow-y-auto rounded-2xl border border-line/70 p-1 text-sm wide:h-32"
    >
      <ul aria-label={t("title")} aria-live="polite" className="flex flex-col gap-1">
        {claims.map((claim) => (
          <Said key={claim.key} statement={claim} nameOf={nameOf} />
        ))}
        {named.map(({ about, by }) => (
          <li
            key={about}
            className="flex animate-rise items-center gap-[0.5em] px-[0.5em] py-[0.15em] leading-tight"
          >
            <SeatMark seat={about} className="size-[2em]" />
            <span className="min-w-0">
              <b className="mr-[0.5em] text-candle">
                {t("suspected", { name: nameOf(about), count: by.length })}
              </b>
              {by.map(nameOf).join(", ")}
            </span>
          </li>
        ))}
      </ul>
      {claims.length + named.length === 0 && <p className="m-auto p-2 text-center text-muted">{t("none")}</p>}
      {/* The last line fades, which shows that there may be more. */}
      <span className="pointer-events-none sticky -bottom-1 mt-auto h-5 shrink-0 bg-linear-to-t from-ground" />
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
