import {
  checkName,
  checkPlayerCount,
  freeName,
  itemAt,
  nameKey,
  normalizeText,
  type Refusal,
} from "@nightkeeper/engine/core";
import { PLAY_LIMITS } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { usePreference } from "@/storage/preference";
import { Button } from "@/ui/Button";
import { Face } from "@/ui/Face";
import { Icon } from "@/ui/Icon";
import { LineForm } from "@/ui/LineForm";
import { Notice } from "@/ui/Notice";
import { knownFaces, portraitsOfNames, rememberPortraits } from "../companion/portraits";
import { isAmong, useRoster } from "../roster/roster";
import { useKnown } from "./known";

const OFFERED = 8;

interface AddProps {
  present: (string | null)[];
  onAdd(names: string[]): void;
  /** To be offered before the host's other people. */
  likely?: string[];
}

/** A box for a name or a list of them, with the people of earlier nights one tap away. */
export function AddPeople({ present, onAdd, likely = [] }: AddProps): ReactNode {
  const t = useTranslations("plays.people");
  const refusalText = useRefusalText();
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { here } = useRoster();
  const { people, spellings } = useKnown();
  const everyone = [
    ...new Map([...here, ...likely, ...people].map((name) => [nameKey(name), name])).values(),
  ];
  const offered = everyone.filter(
    (name) => !isAmong(present, name) && nameKey(name).includes(nameKey(typed)),
  );
  const whole = normalizeText(typed);

  const add = (names: string[]): void => {
    const all = present.filter((name) => name !== null);
    for (const [index, name] of names.entries()) {
      const refused =
        checkName(name, [...all, ...names.slice(0, index)], PLAY_LIMITS.name) ??
        checkPlayerCount(present.length + index + 1, PLAY_LIMITS.players);
      setRefusal(refused);
      if (refused) return;
    }
    onAdd(names);
    setTyped("");
  };
  const spelt = (name: string): string | undefined =>
    everyone.find((each) => nameKey(each) === nameKey(name)) ??
    spellings.find(([part]) => nameKey(part) === nameKey(name))?.[1];
  const addTyped = (): void => {
    const listed = spelt(whole) ? [whole] : whole.split(/[,、]/).map(normalizeText).filter(Boolean);
    add(listed.length > 0 ? listed.map((name) => spelt(name) ?? name) : [""]);
  };
  const isKnown = (name: string): boolean => spelt(name) !== undefined || isAmong(present, name);
  return (
    <div className="flex flex-col gap-2">
      <LineForm
        label={t("name")}
        action={t("add")}
        value={typed}
        onChange={(text) => {
          setTyped(text);
          setRefusal(null);
        }}
        onSubmit={addTyped}
        enterKeyHint="enter"
        autoCapitalize="words"
      />
      <Notice>{refusalText(refusal)}</Notice>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {offered.slice(0, OFFERED).map((name) => (
          <Button
            key={name}
            look="quiet"
            icon="plus"
            onClick={() => add([name])}
            className="border border-dashed border-line pr-3"
          >
            {name}
          </Button>
        ))}
        {whole !== "" && isKnown(whole) && (
          <Button
            look="quiet"
            icon="people"
            onClick={() => add([freeName(whole, isKnown)])}
            className="border border-dashed border-line pr-3"
          >
            {t("another", { name: whole })}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Who is there, each with their face. A tap takes one out. */
export function People({
  names,
  onChange,
  likely,
}: {
  names: string[];
  onChange(names: string[]): void;
  likely?: string[];
}): ReactNode {
  const t = useTranslations("plays.people");
  const portraits = portraitsOfNames(names, usePreference(knownFaces));
  const change = (list: string[]): void => {
    rememberPortraits(names, portraits);
    rememberPortraits(list, portraitsOfNames(list));
    onChange(list);
  };
  return (
    <div className="flex flex-col gap-3">
      <AddPeople
        present={names}
        onAdd={(added) => change([...names, ...added])}
        {...(likely && { likely })}
      />
      <ul aria-label={t("list")} className="flex flex-wrap gap-1.5 empty:hidden">
        {names.map((name, seat) => (
          <li key={name} className="max-w-full">
            <button
              type="button"
              aria-label={t("remove", { name })}
              onClick={() => change(names.toSpliced(seat, 1))}
              className="flex min-h-11 items-center gap-2 rounded-full bg-raised py-1 pr-2.5 pl-1 text-left leading-tight font-semibold"
            >
              <Face portrait={itemAt(portraits, seat)} className="size-9" />
              {name}
              <Icon name="close" className="text-sm text-muted" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
