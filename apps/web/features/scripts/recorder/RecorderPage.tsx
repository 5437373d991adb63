"use client";

import { LIMITS } from "@nightkeeper/api/limits";
import type { Refusal } from "@nightkeeper/engine/core";
import { everyLine, wordsIn } from "@nightkeeper/engine/scripts";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useHydrated } from "@/device/useHydrated";
import { useRefusalText } from "@/i18n/useRefusalText";
import { usePreference } from "@/storage/preference";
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

export interface LineGroup {
  id: string;
  name: string;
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

/** A host reads a game's lines, in the page's language. `games` are those that are not scripts. */
export function RecorderPage({ games }: { games: LineGroup[] }): ReactNode {
  const t = useTranslations("recorder");
  const titles = useTranslations("common.titles");
  const refusalText = useRefusalText();
  const language = useLocale();
  const entries = useScripts();
  const [chosen, setChosen] = useState<{ group?: string; line?: string | undefined }>({});
  const refusal = useRecordingSync();
  useScriptSync();
  const recordings = usePreference(keptRecordings).list.filter(
    (each) => each.language === language && each.ms > 0,
  );
  const scripts = useMemo(
    () =>
      entries
        .filter(({ script }) => script.languages.includes(language))
        .map(({ id, script }) => ({
          id,
          name: wordsIn(script.name, language) || "…",
          lines: everyLine(script, language),
        })),
    [entries, language],
  );
  if (!useHydrated()) return <Loading />;

  const recorded = new Set(recordings.map(({ text }) => text));
  const inUse = new Set([...scripts, ...games].flatMap(({ lines }) => lines));
  // So that one whose line has been reworded can still be deleted.
  const unused = { id: "unused", name: t("unused"), lines: [...recorded].filter((text) => !inUse.has(text)) };
  const groups = [...scripts, ...games, unused].filter(({ lines }) => lines.length > 0);
  const { id: group, lines } = groups.find(({ id }) => id === chosen.group) ?? groups[0] ?? unused;
  const asked = lines.indexOf(chosen.line ?? "");
  const index =
    asked >= 0
      ? asked
      : Math.max(
          0,
          lines.findIndex((text) => !recorded.has(text)),
        );
  const goToLine = (to: number): void => setChosen({ group, line: lines[Math.min(to, lines.length - 1)] });
  const doneOf = (own: string[]): string =>
    `${own.filter((text) => recorded.has(text)).length}/${own.length}`;

  return (
    <Page narrow title={titles("voice")} lead={t("lead")}>
      <div className="flex grow flex-col gap-3">
        <Select
          label={t("game")}
          hideLabel
          options={groups.map(({ id, name, lines: own }) => ({
            value: id,
            label: `${name} · ${doneOf(own)}`,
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
          key={lines[index]}
          language={language}
          text={lines[index] ?? ""}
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
