import { nameKey, normalizeText } from "@nightkeeper/engine/core";
import { PLAY_LIMITS, WON_BY, type WonBy } from "@nightkeeper/engine/logged";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Choice, PICKABLE } from "@/ui/Choice";
import { Icon } from "@/ui/Icon";
import { LineForm } from "@/ui/LineForm";
import { useCatalogue } from "../catalogue/useCatalogue";
import { type ChosenGame, useKnown } from "./known";

const OFFERED = 8;

export function WonByChoice({ value, onChange }: { value: WonBy; onChange(wonBy: WonBy): void }): ReactNode {
  const t = useTranslations("plays.wonBy");
  return (
    <Choice
      legend={t("legend")}
      className="grid-cols-6 text-sm *:col-span-2 *:nth-[n+4]:col-span-3"
      options={WON_BY.map((each) => ({ value: each, label: t(each) }))}
      value={value}
      onChange={onChange}
    />
  );
}

/** The host's games, the latest first, or a new one by its name. */
export function GamePicker({
  game,
  onChange,
}: {
  game: ChosenGame | null;
  onChange(game: ChosenGame | null): void;
}): ReactNode {
  const t = useTranslations("plays.game");
  const titles = useTranslations("games");
  const [typed, setTyped] = useState("");
  const { games } = useKnown();
  const ours = useCatalogue().ids.map(
    (id): ChosenGame => ({ name: titles(`${id}.name`), wonBy: "highest", ours: id }),
  );
  const key = nameKey(typed);
  const all = [...games, ...(key ? ours : [])];
  const same = (name: string): ChosenGame | undefined =>
    [...games, ...ours].find((each) => nameKey(each.name) === nameKey(name));
  const choose = ({ name, wonBy, ours, categories }: ChosenGame): void => {
    onChange({ name, wonBy, ours, categories });
    setTyped("");
  };

  if (game)
    return (
      <section className="panel flex flex-col gap-3 p-3">
        <div className="flex items-center gap-3">
          <Icon name="meeple" className="text-3xl text-candle" />
          <h2 className="min-w-0 grow text-2xl">{game.name}</h2>
          <Button className="shrink-0" onClick={() => onChange(null)}>
            {t("change")}
          </Button>
        </div>
        {!same(game.name) && (
          <WonByChoice value={game.wonBy} onChange={(wonBy) => onChange({ ...game, wonBy })} />
        )}
      </section>
    );
  return (
    <section className="panel flex flex-col gap-3 p-3">
      <h2 className="text-2xl">{t("which")}</h2>
      <LineForm
        label={t("name")}
        action={t(key && !same(typed) ? "add" : "choose")}
        value={typed}
        maxLength={PLAY_LIMITS.title}
        onChange={setTyped}
        onSubmit={() => key && choose(same(typed) ?? { name: normalizeText(typed), wonBy: "highest" })}
        autoCapitalize="words"
      />
      <div className="grid grid-cols-2 gap-1.5 empty:hidden">
        {all
          .filter(({ name }) => nameKey(name).includes(key))
          .slice(0, OFFERED)
          .map((each) => (
            <button
              key={each.ours ?? each.name}
              type="button"
              className={PICKABLE}
              onClick={() => choose(each)}
            >
              {each.name}
            </button>
          ))}
      </div>
    </section>
  );
}
