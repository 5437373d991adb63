import type { Seat } from "@nightkeeper/engine/core";
import { type DigitalView, isCaseOpen, type PublicRound, type Recap } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClaimText } from "../useClaimText";

interface Props {
  view: DigitalView;
  nameOf(seat: Seat): string;
}

/** The board of claims, by round and player, latest round first. After a case, the recap sets the truth beside them. */
export function Testimony({ view, nameOf }: Props): ReactNode {
  const t = useTranslations();
  const { cardsText } = useClaimText(nameOf);
  const rounds = view.case.rounds
    .map((round, index) => ({ round, index }))
    .filter(({ round }) => round.holders.some(({ discards }) => discards !== null));
  const outcomeOf = ({ pile, count }: PublicRound): string =>
    pile && count
      ? [
          t("lastNightLive.pile", { cards: cardsText(pile) }),
          t(`lastNight.fields.${count.field}`),
          count.marked !== null && t("lastNight.marking.marked", { name: nameOf(count.marked) }),
        ]
          .filter(Boolean)
          .join(" · ")
      : "";
  if (rounds.length === 0) return null;
  return (
    <section
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      aria-label={t(view.recap ? "lastNightLive.recap.title" : "lastNightLive.board")}
      className={`relative flex flex-col gap-2 wide:overflow-y-auto ${view.own ? "wide:max-h-[42dvh]" : isCaseOpen(view.step) ? "wide:max-h-[66dvh]" : "wide:max-h-[54dvh]"}`}
    >
      {rounds.toReversed().map(({ round, index }, age) => (
        <div key={index} className="panel px-3 py-1.5">
          <h2 className="flex flex-wrap items-baseline justify-between gap-x-3 font-sans text-sm font-bold text-candle">
            {t("lastNightLive.round", { round: index + 1 })}
            <span className="font-normal text-muted">{outcomeOf(round)}</span>
          </h2>
          {age === 0 || view.recap ? (
            <InFull round={round} recap={view.recap?.[index]} nameOf={nameOf} />
          ) : (
            <InBrief round={round} nameOf={nameOf} />
          )}
        </div>
      ))}
    </section>
  );
}

function InFull({
  round: { holders, claims },
  recap,
  nameOf,
}: { round: PublicRound; recap: Recap[] | undefined } & Pick<Props, "nameOf">): ReactNode {
  const t = useTranslations("lastNightLive");
  const { cardsText, claimText } = useClaimText(nameOf);
  return (
    <ul className="grid grid-cols-[fit-content(30%)_1fr] text-sm leading-snug wide:text-lg">
      {holders.map(({ seat, discards }) => {
        const truth = recap?.find((line) => line.seat === seat);
        const said =
          truth?.claims ??
          claims.filter((made) => made.seat === seat).map(({ claim }) => ({ claim, true: null }));
        return (
          // The list lines the cells up itself, as a television's Chromium has no subgrid.
          <li key={seat} className="contents *:border-line/40 *:py-0.5 not-last:*:border-b">
            <b className="pr-2 wide:pr-4">{nameOf(seat)}</b>
            <span>
              {discards !== null && !truth && (
                <span className="float-right ml-2 text-xs leading-[1.6] text-muted wide:text-sm wide:leading-[1.75]">
                  {t("discards", { count: discards })}
                </span>
              )}
              {said.map((made, index) => (
                <span
                  // biome-ignore lint/suspicious/noArrayIndexKey: claims are only ever added at the end
                  key={index}
                  className={`block animate-rise ${made.true === false ? "text-ember" : ""}`}
                >
                  {claimText(made.claim)}{" "}
                  {made.true === false && <b className="whitespace-nowrap">{t("recap.false")}</b>}
                </span>
              ))}
              {truth && truth.placed !== null && (
                <span className="block text-muted wide:text-sm">
                  {t("recap.truth", {
                    saw: cardsText(truth.saw),
                    held: cardsText(truth.held),
                    placed: cardsText([truth.placed]),
                  })}
                </span>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** An earlier round runs on as one paragraph, so that a whole case fits on a television. */
function InBrief({
  round: { holders, claims },
  nameOf,
}: { round: PublicRound } & Pick<Props, "nameOf">): ReactNode {
  const { claimText } = useClaimText(nameOf);
  return (
    <ul className="flex flex-wrap gap-x-4 text-sm leading-snug">
      {holders.map(({ seat }) => {
        const said = claims.flatMap((made) => (made.seat === seat ? claimText(made.claim) : []));
        return (
          said.length > 0 && (
            <li key={seat}>
              <b>{nameOf(seat)}</b> {said.join("; ")}
            </li>
          )
        );
      })}
    </ul>
  );
}
