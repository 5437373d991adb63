import {
  ACTIONS_A_NIGHT,
  type Book,
  type Entry,
  type LedgerMove,
  type Line,
  playerAt,
  whoseAction,
} from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { signed } from "@/i18n/numbers";

/** A move in one line of words. */
export function useDescribe(nameOf: (seat: Seat) => string): (move: LedgerMove | Entry) => string {
  const t = useTranslations("ledger.lines");
  const inn = useTranslations("bloodyInn");
  const describe = (move: LedgerMove): string => {
    const name = "seat" in move ? nameOf(move.seat) : "";
    switch (move.type) {
      case "bury":
        return t(move.owner === move.seat ? "bury" : "buryUnder", {
          name,
          pocket: move.pocket,
          owner: nameOf(move.owner),
        });
      case "build":
        return t("build", { name, annex: inn(`annexes.${move.card}`) });
      case "kill":
        return t("kill", { name, count: move.corpses });
      case "launder":
        return t(move.checks > 0 ? "buyChecks" : "cashChecks", { name, count: Math.abs(move.checks) });
      case "correction":
        return [
          t("correction", { name }),
          move.cash !== 0 && `${signed(move.cash)}F`,
          move.checks !== 0 &&
            inn("checkChange", { change: signed(move.checks), count: Math.abs(move.checks) }),
          move.corpses !== 0 && t("corpseChange", { change: move.corpses }),
          move.note,
        ]
          .filter(Boolean)
          .join(" · ");
      case "morning":
        return t(move.police ? "morningPolice" : "morning");
      case "followTurns":
        return t(move.on ? "turnsOn" : "turnsOff");
      case "amend":
        return [move, ...(move.together ?? [])]
          .map(({ line, entry }) =>
            entry ? `${t("amend", { line })}: ${describe(entry)}` : t("strike", { line }),
          )
          .join("; ");
      case "roomService":
        return t("roomService", { name, rank: move.rank });
      default:
        return t(move.type, { name });
    }
  };
  return describe;
}

/** A line as it was entered, with who entered it if that was a player. */
export function useLineText(lines: readonly Line[], nameOf: (seat: Seat) => string): (line: Line) => string {
  const t = useTranslations("ledger.lines");
  const describe = useDescribe(nameOf);
  return ({ entry, amends, by }) => {
    const struck = amends !== null && !entry && lines[amends - 1]?.entry;
    const made =
      amends === null ? entry && describe(entry) : describe({ type: "amend", line: amends, entry });
    const words = struck ? `${made}: ${describe(struck)}` : made;
    return by === undefined ? (words ?? "") : `${words} · ${t("by", { name: nameOf(by) })}`;
  };
}

/** What is happening now. */
export function useHeadline(book: Book, nameOf: (seat: Seat) => string): string {
  const t = useTranslations("ledger.headline");
  if (book.phase === "scoring" || book.phase === "over") return t("scoring");
  if (!book.followTurns) return t("bank");
  if (book.phase === "evening")
    return book.rules.lodgeInRoomOrder
      ? t("eveningInOrder")
      : t(book.rules.lodgeInTurn ? "eveningInTurn" : "evening", { name: nameOf(book.first) });
  const seat = whoseAction(book);
  return seat === null
    ? t("dawn")
    : t("action", { name: nameOf(seat), action: playerAt(book, seat).actions + 1, of: ACTIONS_A_NIGHT });
}
