import { LIMITS } from "@nightkeeper/api/limits";
import { BUILT_IN_SCRIPTS } from "@nightkeeper/engine/built-in-scripts";
import { nameKey, type Refusal, refuse } from "@nightkeeper/engine/core";
import { type GameScript, type Language, languageOf, type Words, wordsIn } from "@nightkeeper/engine/scripts";
import { useLocale, useTranslations } from "next-intl";
import { useEffect, useMemo, useState } from "react";
import { newId } from "@/network/ids";
import { rpc } from "@/network/rpc";
import { browserAccount } from "@/network/session";
import { usePreference } from "@/storage/preference";
import { keepTrying } from "../companion/sync";
import { type KeptScript, keptScripts } from "./kept-scripts";
import { ScriptSync } from "./script-sync";

export const ownScripts = new ScriptSync(
  keptScripts,
  { list: () => rpc.scripts.list.query(), save: (change) => rpc.scripts.save.mutate(change) },
  () => browserAccount() !== null,
);

/** A built-in script has only an id. */
export type Entry = Partial<KeptScript> & { id: string; script: GameScript; own: boolean };

const BUILT_IN = Object.entries(BUILT_IN_SCRIPTS).map(([id, script]): Entry => ({ id, script, own: false }));

/** Every script that this device can run, the built-in ones first. */
export function useScripts(): Entry[] {
  const { list } = usePreference(keptScripts);
  return useMemo(
    () => [
      ...BUILT_IN,
      ...list.flatMap(({ script, ...rest }) => (script ? { ...rest, script, own: true } : [])),
    ],
    [list],
  );
}

/** Keeps them in step with the server. True once it has been asked, whether or not it answered. */
export function useScriptSync(): boolean {
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    let [fetch, busy] = [true, false];
    const onReturn = (): void => {
      fetch = true;
    };
    document.addEventListener("visibilitychange", onReturn);
    const stop = keepTrying(async () => {
      if (busy) return;
      busy = true;
      const fetching = fetch;
      fetch = false;
      await ownScripts.sync(fetching).catch(() => {
        fetch ||= fetching;
      });
      busy = false;
      setAsked(true);
    });
    return () => {
      document.removeEventListener("visibilitychange", onReturn);
      stop();
      ownScripts.sync().catch(() => {});
    };
  }, []);
  return asked;
}

/** Returns its id. */
export function addScript(script: GameScript): string | Refusal {
  if (keptScripts.get().list.filter((each) => each.script).length >= LIMITS.scriptsAPerson)
    return refuse("tooManyScripts", { max: LIMITS.scriptsAPerson });
  const id = newId();
  ownScripts.save(id, script);
  return id;
}

/** As `addScript`, but one that is here already, word for word, is not added again. */
export function receiveScript(script: GameScript): string | Refusal {
  const content = contentOf(script);
  return keptScripts.get().list.find((each) => contentOf(each.script) === content)?.id ?? addScript(script);
}

/** The same for two scripts that differ only in the order of their fields. */
const contentOf = (script: GameScript | null): string =>
  JSON.stringify(script, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort())
      : value,
  );

/** Whether a game in the history is this script's, in either language. */
export const isNameOf = (script: GameScript, name: string): boolean =>
  Object.values(script.name).some((own) => own && nameKey(own) === nameKey(name));

export interface Wording {
  language: Language;
  /** A name in the script's language. */
  nameOf(named: { name: Words } | undefined): string;
}

export function useWording(script: GameScript): Wording {
  const t = useTranslations("scripts");
  const language = languageOf(script, useLocale());
  return { language, nameOf: (named) => wordsIn(named?.name ?? {}, language) || t("unnamed") };
}
