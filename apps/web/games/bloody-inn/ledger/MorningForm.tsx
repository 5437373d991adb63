import {
  type Morning,
  playerAt,
  preview,
  RANKS,
  type Rank,
  rentDependsOnRank,
  rentOf,
} from "@nightkeeper/engine/bloody-inn";
import { isRefusal, itemAt, range, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Choice } from "@/ui/Choice";
import { Notice } from "@/ui/Notice";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";
import { FineChoice } from "../FineChoice";
import { Payments } from "../Payments";
import { asksForCorpses, morningOf } from "./fields";
import type { FormProps } from "./forms";

function Step({
  number,
  title,
  children,
}: {
  number: number;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-bold text-candle">
        {number}. {title}
      </legend>
      {children}
    </fieldset>
  );
}

/** The whole morning in the rules' order, with what each step pays shown under it. */
export function MorningForm({ book, fields, nameOf, set: answer }: FormProps): ReactNode {
  const t = useTranslations("ledger.morning");
  const morning = morningOf(book, fields);
  const corpsesOf = (seat: Seat): number => morning.players[seat]?.corpses ?? playerAt(book, seat).corpses;
  const { rules } = book;
  const seats = range(book.players.length);
  const of = (seat: Seat): Morning["players"][number] => itemAt(morning.players, seat);
  const set = (seat: Seat, change: Partial<Morning["players"][number]>): void =>
    answer({ players: seats.map((each) => ({ ...fields.players[each], ...(each === seat && change) })) });

  const outcome = preview(book, morning);
  const paid = (...reasons: string[]): ReactNode =>
    !isRefusal(outcome) && (
      <Payments
        payments={outcome.payments.filter(({ reason }) => reasons.includes(reason))}
        nameOf={nameOf}
      />
    );

  return (
    <div data-spread className="grid gap-x-6 gap-y-5 sm:grid-cols-2 wide:grid-cols-[1fr_1fr_1fr_0.7fr]">
      <Step number={1} title={t("police")}>
        <Toggle
          label={t("policePresent")}
          checked={morning.police}
          onChange={(police) => answer({ police })}
        />
        {asksForCorpses(book, fields) &&
          seats.map((seat) => (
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
        {paid("fine")}
        <Notice tone="hint">{!isRefusal(outcome) && outcome.book.result?.caught && t("caught")}</Notice>
      </Step>

      <Step number={2} title={t(rentDependsOnRank(rules) ? "rentByRank" : "rent")}>
        {seats.map((seat) =>
          rentDependsOnRank(rules) ? (
            <GuestRanks
              key={seat}
              name={nameOf(seat)}
              keys={playerAt(book, seat).keys}
              guests={of(seat).guests}
              rate={(rank) => rentOf(rules, rank)}
              onChange={(guests) => set(seat, { guests })}
            />
          ) : (
            <Stepper
              key={seat}
              label={nameOf(seat)}
              value={of(seat).guests.length}
              min={0}
              max={playerAt(book, seat).keys}
              onChange={(count) => set(seat, { guests: range(count).map(() => 0) })}
            />
          ),
        )}
        {paid("rent", "gardens")}
      </Step>

      <Step number={3} title={t(rules.peasantsDrawWages ? "wages" : "wagesNoPeasants")}>
        <p className="text-sm text-muted">{t("handsGuessed")}</p>
        {seats.map((seat) => (
          <Stepper
            key={seat}
            label={nameOf(seat)}
            value={of(seat).accomplices}
            min={0}
            max={40}
            onChange={(accomplices) => set(seat, { accomplices })}
          />
        ))}
        {paid("wages")}
        {!isRefusal(outcome) &&
          seats.map((seat) => (
            <Notice key={seat} tone="hint">
              {(outcome.leaving?.[seat] ?? 0) > 0 &&
                t("leaving", { name: nameOf(seat), count: outcome.leaving?.[seat] ?? 0 })}
            </Notice>
          ))}
      </Step>

      <Step number={4} title={t("deck")}>
        <Toggle
          label={t("deckRanOut")}
          hint={t(book.season === 1 ? "thenReshuffle" : "thenEnd")}
          checked={morning.deckRanOut}
          onChange={(deckRanOut) => answer({ deckRanOut })}
        />
      </Step>
    </div>
  );
}

interface GuestRanksProps {
  name: string;
  keys: number;
  guests: Rank[];
  rate(rank: Rank): number;
  onChange(guests: Rank[]): void;
}

function GuestRanks({ name, keys, guests, rate, onChange }: GuestRanksProps): ReactNode {
  const t = useTranslations("ledger.morning");
  // The entry lists only guests, but an emptied room must keep its row.
  const [rooms, setRooms] = useState(range(keys).map((room) => guests[room] ?? null));
  const options = [
    { value: null, label: <span className="text-sm">{t("empty")}</span> },
    ...RANKS.map((rank) => ({
      value: rank,
      name: t("guestOfRank", { rank, rent: rate(rank) }),
      label: (
        <span className="flex flex-col">
          {rank}
          <span className="text-xs font-normal">+{rate(rank)}F</span>
        </span>
      ),
    })),
  ];
  return range(keys).map((room) => (
    <Choice<Rank | null>
      key={room}
      legend={keys > 1 ? t("roomOf", { name, room: room + 1 }) : name}
      options={options}
      value={rooms[room]}
      className="grid-cols-[1.3fr_1fr_1fr_1fr_1fr]"
      onChange={(rank) => {
        const changed = rooms.with(room, rank);
        setRooms(changed);
        onChange(changed.filter((guest) => guest !== null));
      }}
    />
  ));
}
