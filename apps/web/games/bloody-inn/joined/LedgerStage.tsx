import {
  type BloodyInnLedger,
  type Entry,
  keepsMoneyOnly,
  type Line,
  type Payment,
  standingEntries,
} from "@nightkeeper/engine/bloody-inn";
import { range, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { JoinCode } from "@/features/companion/joined/JoinCode";
import type { Joined } from "@/features/companion/joined/JoinedRoute";
import type { Sound } from "@/features/stage/sounds";
import { useSoundOnRise } from "@/features/stage/useSound";
import { useStaging } from "@/features/stage/useStaging";
import { signed } from "@/i18n/numbers";
import { Drawing } from "@/ui/Drawing";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import { Tally } from "../Innkeeper";
import { whoseTurn } from "../ledger/Players";
import { useDescribe, useLineText } from "../ledger/useDescribe";
import { Caller } from "../show/Caller";
import { GuestAtDoor } from "../show/Guest";
import { Keeper, Keepers, Yard } from "../show/Keeper";
import { Morning, morningBeats } from "../show/Morning";
import { purseSoFar } from "../show/untold";

const SOUNDS: Partial<Record<Entry["type"], Sound>> = {
  bribe: "coins",
  launder: "coins",
  roomService: "coins",
  kill: "blade",
  build: "hammer",
  bury: "spade",
};

/** A ledger on a television: the latest entry, large, over everyone's money. */
export function LedgerStage({ joined }: { joined: Joined<BloodyInnLedger> }): ReactNode {
  const t = useTranslations();
  const { view, nameOf, witnessed, code } = joined;
  const { book, lines, postings } = view;
  const lineText = useLineText(lines, nameOf);
  const describe = useDescribe(nameOf);
  const at = lines.findLastIndex(({ undone }) => !undone);
  const [line, undone] = [lines[at], lines[at + 1]];
  const [entry, posting] = undone ? [] : [standingEntries(lines)[at], postings[at]];
  const payments = posting?.payments ?? [];
  const morning = entry?.type === "morning" ? entry : null;
  const { reached } = useStaging(morning ? morningBeats(morning.police) : [], witnessed, at);
  useSoundOnRise(lines.length, (witnessed && entry && SOUNDS[entry.type]) || null);
  const inFull = !keepsMoneyOnly(book);
  const seats = range(book.players.length);
  const wordsFor = (shown: Line): string => {
    if (shown.amends !== null) return t("ledger.lines.amend", { line: shown.amends });
    // A correction's note can run to 200 letters.
    return shown.entry?.type === "correction" ? describe({ ...shown.entry, note: "" }) : lineText(shown);
  };

  return (
    <>
      <div className="flex min-h-0 grow gap-4 py-2">
        {morning ? (
          <Morning
            facts={{
              police: morning.police,
              payments,
              seized: [],
              leaving: seats.map((seat) => posting?.leaving?.[seat] ?? 0),
            }}
            caller={<Caller officer={morning.police ? "brigadier" : null} />}
            {...{ reached, nameOf }}
          />
        ) : (
          <>
            <div className="relative w-80 shrink-0 overflow-hidden rounded-2xl border border-line">
              <Drawing sprite="bloody-inn" name="cover" className="absolute size-full" />
            </div>
            <div role="status" data-box className="panel grid min-w-0 grow place-items-center p-4">
              <Deed key={at} {...{ entry, payments, nameOf }}>
                {undone
                  ? t("ledger.undoneOnScreen", { entry: wordsFor(undone) })
                  : line
                    ? wordsFor(line)
                    : t("ledger.lines.opening", { cash: book.rules.startingCash })}
              </Deed>
            </div>
          </>
        )}
        <JoinCode code={code} stacked />
      </div>
      <Keepers label={t("ledger.players")}>
        {book.players.map((player, seat) => (
          <Keeper
            key={nameOf(seat)}
            seat={seat}
            name={nameOf(seat)}
            player={{ ...player, ...(morning && purseSoFar(seat, payments, reached)) }}
            first={book.first === seat}
            waited={whoseTurn(book) === seat}
          >
            {inFull && (
              <>
                <Tally
                  icon="corpse"
                  count={player.corpses}
                  label={t("bloodyInn.unburied", { count: player.corpses })}
                  className={player.corpses > 0 ? "text-ember" : "text-muted"}
                />
                {/* The cards on the table are the box's, whichever rules are played. */}
                <Yard
                  {...{ seat, player }}
                  barn={book.rules.barn}
                  palette="published"
                  players={seats.length}
                />
              </>
            )}
          </Keeper>
        ))}
      </Keepers>
    </>
  );
}

interface DeedProps {
  entry: Entry | null | undefined;
  payments: Payment[];
  nameOf(seat: Seat): string;
  children: string;
}

function Deed({ entry, payments, nameOf, children }: DeedProps): ReactNode {
  const t = useTranslations("bloodyInn");
  const { type } = entry ?? {};
  return (
    <div className="flex animate-rise items-center gap-6">
      {entry?.type === "build" ? (
        <div className="w-32 shrink-0">
          <GuestAtDoor name={entry.card} palette="published" />
        </div>
      ) : (
        <Icon
          name={type === "bury" || type === "kill" || type === "bribe" || type === "launder" ? type : "quill"}
          className="size-24 text-candle"
        />
      )}
      <div className="flex min-w-0 flex-col gap-2">
        <p className={`leading-tight font-bold ${children.length > 40 ? "text-2xl" : "text-4xl"}`}>
          {children}
        </p>
        <p className="flex flex-wrap gap-x-8 gap-y-1 text-3xl font-bold">
          {payments.map(({ seat, cash, checks, lost }) => (
            <span key={seat} className="flex items-center gap-2">
              <SeatMark seat={seat} className="size-12" />
              <span className="sr-only">{nameOf(seat)}</span>
              {(cash !== 0 || checks === 0) && (
                <span className={cash < 0 ? "text-ember" : "text-candle"}>{signed(cash)}F</span>
              )}
              {checks !== 0 && (
                <span className={checks < 0 ? "text-ember" : "text-candle"}>
                  {t("checkChange", { change: signed(checks), count: Math.abs(checks) })}
                </span>
              )}
              {lost > 0 && (
                <span className="text-show font-normal text-ember">{t("lost", { francs: lost })}</span>
              )}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}
