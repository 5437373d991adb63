import {
  type Action,
  endOfNight,
  freeId,
  hasPart,
  lineOf,
  SCRIPT_LIMITS as MOST,
  newStep,
  PARTS,
  type Part,
  type ScriptWarning,
  type Step,
} from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { useWording } from "../useScripts";
import { AddButton, type EditProps } from "./fields";
import { StepSheet } from "./StepSheet";
import { useConditionText, useRoleNames, useWarningText } from "./words";

const ICONS: Record<Action, IconName> = {
  say: "chat",
  sleep: "moon",
  open: "peek",
  signal: "fist",
  close: "eyesShut",
  wake: "candle",
};

export function StepsTab({
  script,
  onChange,
  warnings,
}: EditProps & { warnings: (ScriptWarning & { step: string })[] }): ReactNode {
  const t = useTranslations("editor.step");
  const { language } = useWording(script);
  const [namesOf, conditionText, warningText] = [
    useRoleNames(script),
    useConditionText(script),
    useWarningText(script),
  ];
  const [open, setOpen] = useState<string>();
  const { steps } = script;
  const opened = steps.find(({ id }) => id === open);
  const oneOfEach = Object.fromEntries(script.roles.map(({ id }) => [id, 1]));
  const warningsOf = (id: string): string =>
    warnings
      .filter(({ step }) => step === id)
      .map(warningText)
      .join(" ");

  const add = (part: Part): void => {
    const step = { ...newStep(freeId(steps, "step")), part };
    onChange({
      ...script,
      steps: steps.toSpliced(part === "night" ? endOfNight(script) : steps.length, 0, step),
    });
    setOpen(step.id);
  };
  const swap = (step: Step, other: Step | undefined): void =>
    other &&
    onChange({
      ...script,
      steps: steps.map((each) => (each === step ? other : each === other ? step : each)),
    });

  const row = (step: Step, index: number, own: Step[]): ReactNode => {
    const number = index + 1;
    const notes = [
      step.roles.length > 0 && namesOf(...step.roles),
      t("seconds", { seconds: step.wait }),
      ...step.when.map(conditionText),
    ];
    return (
      <li key={step.id} className={`panel flex items-center ${warningsOf(step.id) ? "border-candle!" : ""}`}>
        <button
          type="button"
          onClick={() => setOpen(step.id)}
          className="flex min-w-0 grow items-start gap-2.5 self-stretch rounded-2xl py-2 pl-3 text-left leading-snug"
        >
          <Icon name={ICONS[step.action]} className="mt-0.5 text-lg text-candle" />
          <span className="min-w-0">
            <span className="block">{lineOf(script, step, oneOfEach, language) || t("silent")}</span>
            <span className="block text-sm text-muted">{notes.filter(Boolean).join(" · ")}</span>
            {warningsOf(step.id) && (
              <span data-warning className="block text-sm text-candle">
                <Icon name="warning" /> {warningsOf(step.id)}
              </span>
            )}
          </span>
        </button>
        <span className="flex shrink-0 flex-col sm:flex-row">
          <IconButton
            icon="up"
            label={t("earlier", { number })}
            disabled={index === 0}
            onClick={() => swap(step, own[index - 1])}
          />
          <IconButton
            icon="down"
            label={t("later", { number })}
            disabled={number === own.length}
            onClick={() => swap(step, own[number])}
          />
        </span>
      </li>
    );
  };

  return (
    <>
      {PARTS.filter((part) => hasPart(script, part) || steps.some((step) => step.part === part)).map(
        (part) => (
          <section key={part} aria-label={t(`parts.${part}`)} className="flex flex-col gap-2">
            <h2 className="text-2xl">{t(`parts.${part}`)}</h2>
            <ol className="flex flex-col gap-1.5 empty:hidden">
              {steps.filter((step) => step.part === part).map(row)}
            </ol>
            <AddButton count={steps.length} max={MOST.steps} onAdd={() => add(part)}>
              {t("add")}
            </AddButton>
          </section>
        ),
      )}
      {opened && (
        <StepSheet
          key={opened.id}
          {...{ script, onChange }}
          step={opened}
          warning={warningsOf(opened.id)}
          onOpen={setOpen}
        />
      )}
    </>
  );
}
