import {
  type Book,
  buildingPays,
  CARDS,
  checkBuild,
  type Entry,
  FACES,
  GUEST_TYPES,
  isBuildable,
  POCKETS,
  playerAt,
  preview,
} from "@nightkeeper/engine/bloody-inn";
import { isRefusal, range, type Seat, sum } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Choice, PICKABLE } from "@/ui/Choice";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { Toggle } from "@/ui/Toggle";
import { inkOf } from "../GuestCard";

// Each button here shows what its entry would do, and makes it: the last tap is the confirmation.

export interface FormProps {
  book: Book;
  seat: Seat;
  nameOf(seat: Seat): string;
  enter(entry: Entry): void;
}

function lostBy(book: Book, entry: Entry): number {
  const outcome = preview(book, entry);
  return isRefusal(outcome) ? 0 : sum(outcome.payments.map(({ lost }) => lost));
}

function Lost({ francs }: { francs: number }): ReactNode {
  const t = useTranslations("bloodyInn");
  return (
    francs > 0 && <span className="block text-sm font-semibold text-ember">{t("lost", { francs })}</span>
  );
}

export function BuryForm({ book, seat, nameOf, enter }: FormProps): ReactNode {
  const t = useTranslations("ledger.bury");
  const refusalText = useRefusalText();
  const [owner, setOwner] = useState(seat);
  const [continues, setContinues] = useState(false);
  const entryFor = (pocket: (typeof POCKETS)[number]): Entry => ({
    type: "bury",
    seat,
    owner,
    pocket,
    ...(continues && { continues }),
  });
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
          onChange={setOwner}
          className="grid-cols-2"
        />
      )}
      {book.followTurns && playerAt(book, seat).perks.buryMany > 0 && (
        <Toggle label={t("continues")} checked={continues} onChange={setContinues} />
      )}
      {isRefusal(outcome) ? (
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
                onClick={() => enter(entryFor(pocket))}
                className={`${PICKABLE} min-h-14 justify-start! gap-3! px-3!`}
              >
                <span className="w-14 shrink-0 text-left text-2xl font-bold text-candle">{pocket}F</span>
                <span className="shrink-0 text-sm font-normal text-muted">
                  {index === 0 ? t("peasant") : t("rank", { rank: index - 1 })}
                </span>
                <span className="ml-auto flex flex-col items-end text-right text-sm">
                  {!isRefusal(paid) &&
                    paid.payments.map((payment) => (
                      <span key={payment.seat}>
                        {owner !== seat && `${nameOf(payment.seat)} `}→ {payment.balance.cash}F{" "}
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

export function BuildForm({ book, seat, enter }: FormProps): ReactNode {
  const t = useTranslations("bloodyInn");
  const player = playerAt(book, seat);
  // Nobles pay most, so they need no scrolling.
  return [...new Set(["noble", ...GUEST_TYPES, "peasant"] as const)].map((type) => {
    const faces = FACES.filter((face) => face.type === type && isBuildable(book.rules, face));
    return (
      faces.length > 0 && (
        <fieldset key={type} className="min-w-0">
          <legend className="mb-1 text-sm text-muted">{t(`types.${type}`)}</legend>
          <div className="grid grid-cols-3 gap-1.5 sm:grid-cols-6">
            {faces.map(({ name }) => {
              const entry: Entry = { type: "build", seat, card: name };
              const pays = buildingPays(player, name);
              return (
                <button
                  key={name}
                  type="button"
                  title={t(`effects.${name}`)}
                  aria-disabled={checkBuild(book, name) !== null}
                  onClick={() => enter(entry)}
                  style={{ borderLeft: `0.4rem solid ${inkOf(name, "published")}` }}
                  className={`${PICKABLE} flex-col gap-0.5! px-1! text-sm aria-disabled:border-dashed aria-disabled:bg-panel aria-disabled:text-muted`}
                >
                  <span className="flex items-center gap-1.5">
                    <Icon name={name} className="text-lg" />
                    {CARDS[name].rank}
                    {pays > 0 && <span className="text-candle">+{pays}F</span>}
                  </span>
                  <span className="text-[0.8rem] tracking-tight whitespace-nowrap">{t(`cards.${name}`)}</span>
                  <span className="text-xs font-normal text-muted">{t(`annexes.${name}`)}</span>
                  <Lost francs={lostBy(book, entry)} />
                </button>
              );
            })}
          </div>
        </fieldset>
      )
    );
  });
}

export function KillForm({ book, seat, enter }: FormProps): ReactNode {
  const t = useTranslations("ledger");
  return (
    <Choice
      legend={t("howManyKilled")}
      options={range(book.rules.rooms, 1).map((value) => ({ value, label: value }))}
      value={undefined}
      onChange={(corpses) => enter({ type: "kill", seat, corpses })}
      className="grid-cols-4"
    />
  );
}

export function RoomServiceForm({ book, seat, enter }: FormProps): ReactNode {
  const t = useTranslations("ledger");
  const refusalText = useRefusalText();
  const outcome = preview(book, { type: "roomService", seat, rank: 1 });
  if (isRefusal(outcome)) return <Notice tone="hint">{refusalText(outcome)}</Notice>;
  const options = ([1, 2, 3] as const).map((rank) => ({
    value: rank,
    label: (
      <span className="flex flex-col py-1">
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
      value={undefined}
      onChange={(rank) => enter({ type: "roomService", seat, rank })}
    />
  );
}
