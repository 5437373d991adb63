import { itemAt, nameKey } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { widthOf } from "@/i18n/text-width";
import { useRefusalText } from "@/i18n/useRefusalText";
import { usePreference } from "@/storage/preference";
import { Button, IconButton } from "@/ui/Button";
import { LineForm } from "@/ui/LineForm";
import { Notice } from "@/ui/Notice";
import { PortraitButton, PortraitSheet } from "@/ui/PortraitSheet";
import { knownFaces, portraitsOfNames, rememberPortraits } from "./portraits";
import type { Seating } from "./useSeating";

const REMEMBERED = 12;

interface Props {
  seating: Seating;
  max: number;
  /** Portraits are picked before a match, and kept through it. */
  withFaces?: boolean;
}

/** Names in seat order, with those of earlier nights one tap away. */
export function SeatList({ seating, max, withFaces }: Props): ReactNode {
  const t = useTranslations("companion.seats");
  const refusalText = useRefusalText();
  const { names, setNames, groups, lastTime } = seating;
  const known = new Map(groups.flat().map((name) => [nameKey(name), name]));
  for (const name of names) known.delete(nameKey(name));
  const portraits = portraitsOfNames(names, usePreference(knownFaces));
  const [picking, pickFor] = useState<string>();
  const picker = names.indexOf(picking ?? "");

  const rearrange = (list: string[]): void => {
    // A face that was dealt by its place in the list now goes with its name.
    if (withFaces) rememberPortraits(names, portraits);
    setNames(list);
  };
  const move = (name: string, to: number): void => {
    const others = names.filter((other) => other !== name);
    const place = (to + names.length) % names.length;
    rearrange([...others.slice(0, place), name, ...others.slice(place)]);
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
            <span
              aria-hidden="true"
              className={`shrink-0 font-bold whitespace-nowrap text-candle ${withFaces ? "-ml-2 w-4 text-center text-sm" : "w-6"}`}
            >
              {index + 1}
            </span>
            {withFaces && (
              <span className="my-0.5 mr-1.5 flex">
                <PortraitButton
                  name={name}
                  portrait={itemAt(portraits, index)}
                  onClick={() => pickFor(name)}
                />
              </span>
            )}
            <span
              className={`grow py-1 leading-tight font-semibold ${widthOf(name) > 9 ? "max-sm:text-sm" : ""}`}
            >
              {name}
            </span>
            <IconButton icon="up" label={t("up", { name })} onClick={() => move(name, index - 1)} />
            <IconButton icon="down" label={t("down", { name })} onClick={() => move(name, index + 1)} />
            <IconButton
              icon="close"
              label={t("remove", { name })}
              onClick={() => rearrange(names.filter((other) => other !== name))}
            />
          </li>
        ))}
      </ol>
      {picker >= 0 && (
        <PortraitSheet
          name={itemAt(names, picker)}
          own={itemAt(portraits, picker)}
          taken={portraits.toSpliced(picker, 1)}
          onPick={(portrait) => {
            rememberPortraits(names, portraits.with(picker, portrait));
            pickFor(undefined);
          }}
          onClose={() => pickFor(undefined)}
        />
      )}
      {lastTime && (
        <Button icon="people" onClick={() => setNames(lastTime)}>
          {t("lastTime", { names: lastTime.join(", ") })}
        </Button>
      )}
      {names.length < max && (
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {[...known.values()].slice(0, Math.max(REMEMBERED, groups[0]?.length ?? 0)).map((name) => (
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
