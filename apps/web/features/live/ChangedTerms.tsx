import type { Changes } from "@nightkeeper/api";
import type { DigitalId } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { LiveGame, OptionsOf } from "./game";
import { Prompted } from "./Prompted";

/** Why a player is no longer ready: each rule and setting that has changed, as it is now. */
export function ChangedTerms<Id extends DigitalId>({
  changes,
  game,
}: {
  changes: Changes<OptionsOf<Id>>;
  game: LiveGame<Id>;
}): ReactNode {
  const t = useTranslations("live");
  const optionText = game.useOptionText();
  const { timer, locked, listed, peopleOnly } = changes.settings;
  const state = (label: string, value: string | boolean): string =>
    `${label}: ${typeof value === "boolean" ? t(value ? "lobby.changed.on" : "lobby.changed.off") : value}`;
  const lines = [
    ...optionText(changes.options).map(([label, value]) => state(label, value)),
    timer && state(t("settings.timer"), t(`settings.timers.${timer}`)),
    locked !== undefined && state(t("settings.lock"), locked),
    listed !== undefined && state(t("settings.list"), listed),
    peopleOnly !== undefined && t(peopleOnly ? "lobby.changed.rated" : "lobby.changed.unrated"),
  ].flatMap((line) => line || []);
  const text = (
    <>
      {t("lobby.changed.lead")}
      <ul className="list-disc pl-5 font-semibold">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
  return <Prompted text={text} />;
}
