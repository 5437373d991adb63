import {
  guestsPaying,
  type Morning,
  playerAt,
  preview,
  rentDependsOnRank,
  rentOf,
} from "@nightkeeper/engine/bloody-inn";
import { isRefusal, itemAt, range, type Seat, sum } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/ui/Notice";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";
import { FineChoice } from "../FineChoice";
import { francs } from "../francs";
import { Payments } from "../Payments";
import { asksForCorpses, morningOf } from "./fields";
import type { FormProps } from "./forms";

/** The whole morning in the rules' order: the police, then a row for each player's rent and wages, then the deck. */
export function MorningForm({ book, fields, nameOf, set: answer }: FormProps): ReactNode {
  const t = useTranslations("ledger.morning");
  const inn = useTranslations("bloodyInn");
  const morning = morningOf(book, fields);
  const corpsesOf = (seat: Seat): number => morning.players[seat]?.corpses ?? playerAt(book, seat).corpses;
  const { rules } = book;
  const seats = range(book.players.length);
  const of = (seat: Seat): Morning["players"][number] => itemAt(morning.players, seat);
  const set = (seat: Seat, change: Partial<Morning["players"][number]>): void =>
    answer({ players: seats.map((each) => ({ ...fields.players[each], ...(each === seat && change) })) });

  const previewed = preview(book, morning);
  const outcome = isRefusal(previewed) ? null : previewed;
  const payments = outcome?.payments ?? [];

  return (
    <div className="flex flex-col gap-2">
      <Toggle label={t("policePresent")} checked={morning.police} onChange={(police) => answer({ police })} />
      {asksForCorpses(book, fields) && (
        <div className="flex flex-col gap-1 border-b border-line/70 pb-3">
          {seats.map((seat) => (
            <div key={seat} className="flex flex-col gap-1">
              <Stepper
                label={t("corpsesOf", { name: nameOf(seat) })}
                value={corpsesOf(seat)}
                min={0}
                max={20}
                onChange={(corpses) =>
                  set(seat, { corpses: corpses === playerAt(book, seat).corpses ? null : corpses })
                }
              />
              {morning.police && !rules.corpseLosesGame && (
                <FineChoice
                  legend={t("paysWith", { name: nameOf(seat) })}
                  purse={playerAt(book, seat)}
                  corpses={corpsesOf(seat)}
                  checks={of(seat).fineChecks}
                  onChange={(fineChecks) => set(seat, { fineChecks })}
                />
              )}
            </div>
          ))}
          <Payments payments={payments.filter(({ reason }) => reason === "fine")} nameOf={nameOf} />
          <Notice tone="hint">{outcome?.book.result?.caught && t("caught")}</Notice>
        </div>
      )}

      <div className="grid grid-cols-[minmax(0,1fr)_auto_auto] items-center gap-1 [&_output]:min-w-6">
        <p aria-hidden className="text-sm text-muted">
          {t("cashAfter")}
        </p>
        <p aria-hidden className="w-0 min-w-full text-center text-sm leading-tight text-muted">
          {rentDependsOnRank(rules) ? t("rentByRank", { rates: rules.rent.join("/") }) : t("rent")}
        </p>
        <p aria-hidden className="w-0 min-w-full text-center text-sm leading-tight text-muted">
          {t(rules.peasantsDrawWages ? "wages" : "wagesNoPeasants")}
        </p>
        {seats.flatMap((seat) => {
          const name = nameOf(seat);
          const lost = sum(
            payments.filter((payment) => payment.seat === seat).map((payment) => payment.lost),
          );
          return [
            <p key={`name ${seat}`} className="leading-tight">
              <b className="block truncate">{name}</b>
              <span className="text-sm whitespace-nowrap text-candle">
                → {francs(playerAt(outcome?.book ?? book, seat).cash)}
                {lost > 0 && (
                  <span
                    role="img"
                    aria-label={inn("lost", { francs: lost })}
                    className="ml-1 text-ember line-through"
                  >
                    +{lost}
                  </span>
                )}
              </span>
            </p>,
            <Stepper
              key={`rent ${seat}`}
              label={t("rentOf", { name })}
              hideLabel
              value={sum(of(seat).guests.map((rank) => rentOf(rules, rank)))}
              min={0}
              max={playerAt(book, seat).keys * Math.max(...rules.rent)}
              format={francs}
              onChange={(rent) => set(seat, { guests: guestsPaying(rules, rent) })}
            />,
            <Stepper
              key={`hand ${seat}`}
              label={t("handOf", { name })}
              hideLabel
              value={of(seat).accomplices}
              min={0}
              max={40}
              onChange={(accomplices) => set(seat, { accomplices })}
            />,
          ];
        })}
      </div>
      {/* It keeps its line, so that the steppers stay under the finger when someone cannot pay. */}
      <p role="status" className="min-h-10 text-sm text-muted">
        {outcome?.leaving?.some((count) => count > 0) ? (
          <span className="text-ember">
            {outcome.leaving
              .flatMap((count, seat) => (count > 0 ? t("leaving", { name: nameOf(seat), count }) : []))
              .join(" ")}
          </span>
        ) : (
          t(book.day === 1 ? "firstGuess" : "handsGuessed")
        )}
      </p>

      <Toggle
        label={t("deckRanOut")}
        hint={t(book.season === 1 ? "thenReshuffle" : "thenEnd")}
        checked={morning.deckRanOut}
        onChange={(deckRanOut) => answer({ deckRanOut })}
      />
    </div>
  );
}
