import {
  type Book,
  CASH_CAP,
  keepsMoneyOnly,
  POCKETS,
  totalOf,
  whoseAction,
} from "@nightkeeper/engine/bloody-inn";
import type { Seat, Standing } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Annexes, Innkeeper } from "../Innkeeper";

interface Props {
  book: Book;
  corrected?: Standing[] | undefined;
  nameOf(seat: Seat): string;
  chosen: Seat | null;
  /** Makes each panel a button. */
  onChoose?(seat: Seat): void;
  /** Goes at the bottom of a panel that is no button. */
  actionsOf?(seat: Seat): ReactNode;
  /** The layout of the panels. */
  className?: string;
}

const RICHEST_POCKET = Math.max(...POCKETS);
/** From here on, most burials would overflow. */
const NEAR_THE_CAP = 30;

/** Whom to light up on a screen that only watches. */
export const whoseTurn = (book: Book): Seat | null =>
  book.followTurns && book.phase === "night" ? whoseAction(book) : null;

export function Players({
  book,
  corrected,
  nameOf,
  chosen,
  onChoose,
  actionsOf,
  className = "sm:grid-cols-2 wide:grid-cols-1",
}: Props): ReactNode {
  const t = useTranslations("ledger");
  const inFull = !keepsMoneyOnly(book);
  const Panel = onChoose ? "button" : "div";
  return (
    <ul aria-label={t("players")} className={`grid content-start gap-1.5 wide:gap-2.5 ${className}`}>
      {book.players.map((player, seat) => {
        const room = CASH_CAP - player.cash;
        const atRisk =
          !book.rules.unlimitedWealth &&
          (player.cash >= NEAR_THE_CAP || (player.corpses > 0 && room < RICHEST_POCKET));
        const corpses = book.result?.breakdowns[seat]?.corpses ?? player.corpses;
        return (
          <li key={nameOf(seat)}>
            <Panel
              {...(onChoose && {
                type: "button",
                "aria-pressed": seat === chosen,
                onClick: () => onChoose(seat),
              })}
              className={`panel flex size-full flex-col gap-1 px-3 py-1.5 text-left transition wide:px-4 wide:py-2.5 ${seat === chosen ? "border-candle bg-[#3d2b12]" : ""}`}
            >
              <Innkeeper
                seat={seat}
                name={nameOf(seat)}
                player={player}
                corpses={inFull || corpses > 0 ? corpses : null}
                total={totalOf(book, seat, corrected)}
                first={seat === book.first}
              />
              {/* The cards on the table are the box's, whichever rules are played. */}
              {inFull && <Annexes player={player} barn={book.rules.barn} palette="published" />}
              {atRisk && seat === chosen && inFull && (
                <span className="text-sm leading-tight text-candle">{t("nearCap", { room })}</span>
              )}
              {actionsOf?.(seat)}
            </Panel>
          </li>
        );
      })}
    </ul>
  );
}
