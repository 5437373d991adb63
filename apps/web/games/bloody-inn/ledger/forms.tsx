import { type Book, type Entry, POCKETS, type Pocket, preview } from "@nightkeeper/engine/bloody-inn";
import { isRefusal, range, type Seat, sum } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Choice, PICKABLE } from "@/ui/Choice";
import { Notice } from "@/ui/Notice";
import { Toggle } from "@/ui/Toggle";
import { type Answers, asksIfMoreFollow, burialOf, type Fields } from "./fields";

// Each button here shows what its entry would do, and makes it: the last tap is the confirmation.

export interface FormProps {
  book: Book;
  fields: Fields;
  nameOf(seat: Seat): string;
  set(answers: Answers): void;
  /** Gives the last answers, and makes the entry. */
  confirm(answers: Answers): void;
}

/** The chosen button is parchment, on which the accents of its label could not be read. */
export const INKED = "aria-pressed:**:text-ink";

export function lostBy(book: Book, entry: Entry): number {
  const outcome = preview(book, entry);
  return isRefusal(outcome) ? 0 : sum(outcome.payments.map(({ lost }) => lost));
}

export function Lost({ francs }: { francs: number }): ReactNode {
  const t = useTranslations("bloodyInn");
  return (
    francs > 0 && <span className="block text-sm font-semibold text-ember">{t("lost", { francs })}</span>
  );
}

export function BuryForm({ book, fields, nameOf, set, confirm }: FormProps): ReactNode {
  const t = useTranslations("ledger.bury");
  const inn = useTranslations("bloodyInn");
  const refusalText = useRefusalText();
  const { seat } = fields;
  const owner = fields.owner ?? seat;
  const entryFor = (pocket: Pocket): Entry => burialOf(book, fields, pocket);
  const outcome = preview(book, entryFor(POCKETS[0]));

  return (
    <>
      {book.players.length > 1 && (
        <Choice
          legend={t("whose")}
          options={range(book.players.length).map((value) => ({
            value,
            label: value === seat ? t("own") : nameOf(value),
          }))}
          value={owner}
          onChange={(chosen) => set({ owner: chosen === seat ? null : chosen })}
          className="grid-cols-2"
        />
      )}
      {asksIfMoreFollow(book, fields) && (
        <Toggle
          label={t("continues")}
          checked={fields.continues}
          onChange={(continues) => set({ continues })}
        />
      )}
      {isRefusal(outcome) && fields.pocket === null ? (
        <Notice tone="hint">{refusalText(outcome)}</Notice>
      ) : (
        <fieldset className="grid min-w-0 gap-1.5">
          <legend className="mb-1.5 text-muted">{t("pocket")}</legend>
          {POCKETS.map((pocket, index) => {
            const paid = preview(book, entryFor(pocket));
            return (
              <button
                key={pocket}
                type="button"
                aria-pressed={fields.pocket === null ? undefined : pocket === fields.pocket}
                onClick={() => confirm({ pocket })}
                className={`${PICKABLE} ${INKED} min-h-14 justify-start! gap-3! px-3!`}
              >
                <span className="w-14 shrink-0 text-left text-2xl font-bold text-candle">{pocket}F</span>
                <span className="shrink-0 text-sm font-normal text-muted">
                  {index === 0 ? t("peasant") : t("rank", { rank: index - 1 })}
                </span>
                <span className="ml-auto flex flex-col items-end text-right text-sm">
                  {!isRefusal(paid) &&
                    paid.payments.map((payment) => (
                      <span key={payment.seat}>
                        {owner !== seat
                          ? `${nameOf(payment.seat)} `
                          : payment.checks === 0 && `${inn("cash")} `}
                        →{" "}
                        {payment.checks === 0
                          ? `${payment.balance.cash}F`
                          : inn("purse", { ...payment.balance })}{" "}
                        <Lost francs={payment.lost} />
                      </span>
                    ))}
                </span>
              </button>
            );
          })}
        </fieldset>
      )}
    </>
  );
}

export function KillForm({ book, fields, confirm }: FormProps): ReactNode {
  const t = useTranslations("ledger");
  return (
    <Choice
      legend={t("howManyKilled")}
      options={range(Math.max(book.rules.rooms, fields.killed ?? 0), 1).map((value) => ({
        value,
        label: value,
      }))}
      value={fields.killed ?? undefined}
      onChange={(killed) => confirm({ killed })}
      className="grid-cols-4"
    />
  );
}

export function RoomServiceForm({ book, fields, confirm }: FormProps): ReactNode {
  const t = useTranslations("ledger");
  const refusalText = useRefusalText();
  const { seat } = fields;
  const outcome = preview(book, { type: "roomService", seat, rank: 1 });
  if (isRefusal(outcome) && fields.rank === null) return <Notice tone="hint">{refusalText(outcome)}</Notice>;
  const options = ([1, 2, 3] as const).map((rank) => ({
    value: rank,
    label: (
      <span className="flex flex-col py-1 in-aria-pressed:*:text-ink">
        {t("bury.rank", { rank })}
        <span className="text-candle">+{rank}F</span>
        <Lost francs={lostBy(book, { type: "roomService", seat, rank })} />
      </span>
    ),
  }));
  return (
    <Choice
      legend={t("serviceRank")}
      options={options}
      value={fields.rank ?? undefined}
      onChange={(rank) => confirm({ rank })}
    />
  );
}
