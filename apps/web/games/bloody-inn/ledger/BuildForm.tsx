import {
  buildingPays,
  CARDS,
  type CardName,
  changesMoney,
  checkBuild,
  FACES,
  GUEST_TYPES,
  isBuildable,
  keepsMoneyOnly,
  playerAt,
} from "@nightkeeper/engine/bloody-inn";
import { range } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Choice, PICKABLE } from "@/ui/Choice";
import { Icon } from "@/ui/Icon";
import { inkOf } from "../GuestCard";
import { asksHowManyAlike } from "./fields";
import { type FormProps, INKED, Lost, lostBy } from "./forms";

/** Nobles pay most, so they need no scrolling. */
const TYPES = [...new Set(["noble", ...GUEST_TYPES, "peasant"] as const)];
const MOST_ALIKE = 8;

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

export function BuildForm({ book, fields, set, confirm }: FormProps): ReactNode {
  const t = useTranslations("bloodyInn");
  const words = useTranslations("ledger.build");
  const { seat, card } = fields;
  const player = playerAt(book, seat);
  const [showsAll, setShowsAll] = useState(
    !keepsMoneyOnly(book) || (card !== null && !changesMoney(CARDS[card])),
  );
  const asks = (name: CardName | null): boolean => asksHowManyAlike(book, { ...fields, card: name });

  const cardButton = (name: CardName): ReactNode => {
    const pays = buildingPays(player, name);
    return (
      <button
        key={name}
        type="button"
        title={t(`effects.${name}`)}
        aria-disabled={checkBuild(book, name) !== null}
        aria-pressed={card === null ? undefined : name === card}
        onClick={() => (asks(name) ? set({ card: name }) : confirm({ card: name }))}
        style={{ borderLeft: `0.4rem solid ${inkOf(name, "published")}` }}
        className={`${PICKABLE} ${INKED} flex-col gap-0.5! px-1! text-sm aria-disabled:border-dashed aria-disabled:bg-panel aria-disabled:text-muted`}
      >
        <span className="flex items-center gap-1.5">
          <Icon name={name} className="text-lg" />
          <span className="rounded bg-black/40 px-1 text-sm">{CARDS[name].rank}</span>
          {pays > 0 && <span className="text-candle">+{asks(name) ? "?" : pays}F</span>}
        </span>
        <span className="text-[0.8rem] tracking-tight whitespace-nowrap">{t(`cards.${name}`)}</span>
        <span className="text-xs font-normal text-muted">{t(`annexes.${name}`)}</span>
        <Lost francs={lostBy(book, { type: "build", seat, card: name })} />
      </button>
    );
  };

  return (
    <>
      {TYPES.map((type) => {
        const faces = FACES.filter(
          (face) => face.type === type && isBuildable(book.rules, face) && (showsAll || changesMoney(face)),
        );
        return (
          faces.length > 0 && (
            <fieldset key={type} className="min-w-0">
              <legend className="mb-1 text-sm text-muted">{t(`types.${type}`)}</legend>
              <div className="grid grid-cols-3 gap-1.5 sm:grid-cols-6">
                {faces.map(({ name }) => cardButton(name))}
              </div>
              {card !== null && CARDS[card].type === type && asks(card) && (
                <div ref={bringIntoView} className="mt-2 scroll-mb-4">
                  <Choice
                    legend={words("alike", { type: t(`types.${type}`) })}
                    options={range(Math.max(MOST_ALIKE, fields.alike ?? 0), 1).map((value) => ({
                      value,
                      label: value,
                    }))}
                    value={fields.alike ?? undefined}
                    onChange={(alike) => confirm({ alike })}
                    className="grid-cols-4"
                  />
                </div>
              )}
            </fieldset>
          )
        );
      })}
      {!showsAll && (
        <Button look="quiet" icon="more" onClick={() => setShowsAll(true)} className="text-sm">
          {words("others")}
        </Button>
      )}
    </>
  );
}
