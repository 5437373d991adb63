import type { Payment } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signed } from "@/i18n/numbers";
import { SeatMark } from "@/ui/SeatMark";

/** Who, why, the change, what the cap took, and the balance. */
export function PaymentLine({
  payment,
  nameOf,
}: {
  payment: Payment;
  nameOf(seat: Seat): string;
}): ReactNode {
  const t = useTranslations("bloodyInn");
  const { seat, reason, cash, checks, lost, balance } = payment;
  return (
    <span className="flex flex-wrap items-center gap-x-2 text-sm">
      <span className="flex items-center gap-2">
        <SeatMark seat={seat} />
        <span>
          {nameOf(seat)} · {t(`reasons.${reason}`)}
        </span>
      </span>
      {(cash !== 0 || checks === 0) && (
        <b className={cash < 0 ? "text-ember" : "text-candle"}>{signed(cash)}F</b>
      )}
      {checks !== 0 && (
        <b className={checks < 0 ? "text-ember" : "text-candle"}>
          {t("checkChange", { change: signed(checks), count: Math.abs(checks) })}
        </b>
      )}
      {lost > 0 && <span className="text-ember">{t("lost", { francs: lost })}</span>}
      <span className="ml-auto text-muted">→ {t("purse", { ...balance })}</span>
    </span>
  );
}

export function Payments({
  payments,
  nameOf,
}: {
  payments: readonly Payment[];
  nameOf(seat: Seat): string;
}): ReactNode {
  return (
    <span className="flex flex-col gap-1 empty:hidden">
      {payments.map((payment, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one entry's payments never move
        <PaymentLine key={index} payment={payment} nameOf={nameOf} />
      ))}
    </span>
  );
}
