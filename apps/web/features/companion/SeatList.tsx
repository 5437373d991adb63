import { nameKey } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button, IconButton } from "@/ui/Button";
import { LineForm } from "@/ui/LineForm";
import { Notice } from "@/ui/Notice";
import type { Seating } from "./useSeating";

const REMEMBERED = 12;

/** Names in seat order, with those of earlier nights one tap away. */
export function SeatList({ seating, max }: { seating: Seating; max: number }): ReactNode {
  const t = useTranslations("companion.seats");
  const refusalText = useRefusalText();
  const { names, setNames, groups, lastTime } = seating;
  const known = new Map(groups.flat().map((name) => [nameKey(name), name]));
  for (const name of names) known.delete(nameKey(name));

  const move = (name: string, to: number): void => {
    const others = names.filter((other) => other !== name);
    const place = (to + names.length) % names.length;
    setNames([...others.slice(0, place), name, ...others.slice(place)]);
  };
  return (
    <div className="flex flex-col gap-3">
      <LineForm
        label={t("name")}
        action={t("add")}
        value={seating.typed}
        onChange={seating.setTyped}
        onSubmit={() => seating.add(seating.typed)}
        enterKeyHint="enter"
        autoCapitalize="words"
      />
      <Notice>{refusalText(seating.refusal)}</Notice>
      <ol aria-label={t("order")} className="flex flex-col gap-1.5 empty:hidden">
        {names.map((name, index) => (
          <li key={name} className="flex items-center rounded-xl bg-raised pl-3">
            <span aria-hidden="true" className="w-6 shrink-0 font-bold text-candle">
              {index + 1}
            </span>
            <span className="grow py-1 leading-tight font-semibold">{name}</span>
            <IconButton icon="up" label={t("up", { name })} onClick={() => move(name, index - 1)} />
            <IconButton icon="down" label={t("down", { name })} onClick={() => move(name, index + 1)} />
            <IconButton
              icon="close"
              label={t("remove", { name })}
              onClick={() => setNames(names.filter((other) => other !== name))}
            />
          </li>
        ))}
      </ol>
      {lastTime && (
        <Button icon="people" onClick={() => setNames(lastTime)}>
          {t("lastTime", { names: lastTime.join(", ") })}
        </Button>
      )}
      {names.length < max && (
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {[...known.values()].slice(0, REMEMBERED).map((name) => (
            <Button
              key={name}
              look="quiet"
              icon="plus"
              onClick={() => seating.add(name)}
              className="border border-dashed border-line pr-3"
            >
              {name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
