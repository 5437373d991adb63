"use client";

import { LIMITS } from "@nightkeeper/api/limits";
import type { Refusal } from "@nightkeeper/engine/core";
import { everyLine, languageOf, wordsIn } from "@nightkeeper/engine/scripts";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useHydrated } from "@/device/useHydrated";
import { useQueryParam } from "@/device/useQueryParam";
import type { Locale } from "@/i18n/locales";
import { useRefusalText } from "@/i18n/useRefusalText";
import { usePreference } from "@/storage/preference";
import { useDraft } from "@/storage/useDraft";
import { IconButton } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { Icon } from "@/ui/Icon";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Select } from "@/ui/Select";
import { keepTrying } from "../../companion/sync";
import { keptRecordings } from "../../narrator/kept-recordings";
import { sendRecordings, syncRecordings } from "../../narrator/own-voice";
import { useScriptSync, useScripts } from "../useScripts";
import { LineRecorder } from "./LineRecorder";
import type { Take } from "./take";

export interface LineGroup {
  id: string;
  name: string;
  language: Locale;
  lines: string[];
}

/** Why the server will not take a recording, if it will not. */
function useRecordingSync(): Refusal | null {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  useEffect(() => {
    let [fetched, busy] = [false, false];
    return keepTrying(async () => {
      if (busy) return;
      busy = true;
      try {
        setRefusal(await (fetched ? sendRecordings() : syncRecordings()));
        fetched = true;
      } catch {
        // It is tried again in a few seconds.
      }
      busy = false;
    });
  }, []);
  return refusal;
}

/** A host reads a game's lines, in the page's language where it has that. `games` are those that are not scripts. */
export function RecorderPage({ games }: { games: LineGroup[] }): ReactNode {
  const t = useTranslations("recorder");
  const titles = useTranslations("common.titles");
  const refusalText = useRefusalText();
  const locale = useLocale();
  const entries = useScripts();
  const linked = useQueryParam("game");
  const [last, setLast] = useDraft<{ group?: string; line?: string | undefined }>("recorder", {});
  const [hasMoved, setMoved] = useState(false);
  const chosen = linked && linked !== last.group && !hasMoved ? { group: linked } : last;
  const setChosen = (place: typeof last): void => {
    setMoved(true);
    setLast(place);
  };
  // One that has not been kept waits, while another line is looked at.
  const [takes, setTakes] = useState<ReadonlyMap<string, Take | null>>(new Map());
  const refusal = useRecordingSync();
  useScriptSync();
  const recordings = usePreference(keptRecordings).list.filter(({ ms }) => ms > 0);
  const scripts = useMemo(
    () =>
      entries.map(({ id, script }): LineGroup => {
        const language = languageOf(script, locale);
        return {
          id,
          language,
          name: wordsIn(script.name, language) || "…",
          lines: everyLine(script, language),
        };
      }),
    [entries, locale],
  );
  if (!useHydrated()) return <Loading />;

  const recordedIn = (language: Locale): Set<string> =>
    new Set(recordings.filter((each) => each.language === language).map(({ text }) => text));
  const inUse = new Set([...scripts, ...games].flatMap(({ lines }) => lines));
  // So that one whose line has been reworded can still be deleted.
  const unused = {
    id: "unused",
    language: locale,
    name: t("unused"),
    lines: [...recordedIn(locale)].filter((text) => !inUse.has(text)),
  };
  const groups = [...scripts, ...games, unused].filter(({ lines }) => lines.length > 0);
  const { id: group, language, lines } = groups.find(({ id }) => id === chosen.group) ?? groups[0] ?? unused;
  const recorded = recordedIn(language);
  const asked = lines.indexOf(chosen.line ?? "");
  const index =
    asked >= 0
      ? asked
      : Math.max(
          0,
          lines.findIndex((text) => !recorded.has(text)),
        );
  const goToLine = (to: number): void => setChosen({ group, line: lines[Math.min(to, lines.length - 1)] });
  const doneOf = (each: LineGroup): string => {
    const done = recordedIn(each.language);
    return `${each.lines.filter((text) => done.has(text)).length}/${each.lines.length}`;
  };
  const line = lines[index] ?? "";

  return (
    <Page narrow title={titles("voice")} lead={t("lead")}>
      <div className="flex grow flex-col gap-3">
        <Select
          label={t("game")}
          hideLabel
          options={groups.map((each) => ({
            value: each.id,
            label: `${each.name} · ${doneOf(each)}`,
          }))}
          value={group}
          onChange={(id) => setChosen({ group: id })}
        />
        <div className="flex items-center justify-between">
          <IconButton
            icon="back"
            label={t("previous")}
            disabled={index === 0}
            onClick={() => goToLine(index - 1)}
          />
          <p className="text-muted">
            {lines.every((text) => recorded.has(text))
              ? t("allDone")
              : t("place", { number: index + 1, total: lines.length })}
          </p>
          <IconButton
            icon="next"
            label={t("next")}
            disabled={index === lines.length - 1}
            onClick={() => goToLine(index + 1)}
          />
        </div>
        <LineRecorder
          key={line}
          take={takes.get(line) ?? null}
          onTake={(take) => setTakes((all) => new Map(all).set(line, take))}
          language={language}
          text={line}
          onKept={() => goToLine(index + 1)}
        >
          <Notice>{refusalText(refusal)}</Notice>
          <Disclosure icon="list" title={t("all")}>
            <ol>
              {lines.map((text, at) => (
                <li key={text}>
                  <button
                    type="button"
                    onClick={() => {
                      goToLine(at);
                      scrollTo(0, 0);
                    }}
                    className="flex min-h-11 w-full items-center gap-2 py-1 text-left leading-snug"
                  >
                    <Icon
                      name={recorded.has(text) ? "check" : "microphone"}
                      className={recorded.has(text) ? "text-candle" : "text-line"}
                    />
                    {text}
                    {recorded.has(text) && <span className="sr-only">{t("status.recorded")}</span>}
                  </button>
                </li>
              ))}
            </ol>
          </Disclosure>
          <p className="text-sm text-muted">
            {t("limits", {
              ...{ seconds: LIMITS.recordingSeconds, file: LIMITS.soundFileBytes / 2 ** 20 },
              ...{ max: LIMITS.recordingsAPerson, megabytes: LIMITS.recordedBytesAPerson / 2 ** 20 },
            })}{" "}
            {recordings.some(({ unsent }) => unsent) && t("unsent")}
          </p>
        </LineRecorder>
      </div>
    </Page>
  );
}
