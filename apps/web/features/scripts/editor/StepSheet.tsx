import { ACTIONS, freeId, hasBlanks, SCRIPT_LIMITS as MOST, type Step } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Notice } from "@/ui/Notice";
import { Select } from "@/ui/Select";
import { Sheet } from "@/ui/Sheet";
import { Stepper } from "@/ui/Stepper";
import { Conditions } from "./Conditions";
import { type EditProps, RoleChips, replaced, WordsField } from "./fields";

interface Props extends EditProps {
  step: Step;
  warning: string;
  /** Goes on to another step, or to none. */
  onOpen(id: string | undefined): void;
}

export function StepSheet({ script, onChange, step, warning, onOpen }: Props): ReactNode {
  const t = useTranslations("editor.step");
  const editor = useTranslations("editor");
  const { steps } = script;
  const own = steps.filter(({ part }) => part === step.part);
  const set = (part: Partial<Step>): void =>
    onChange({ ...script, steps: replaced(steps, { ...step, ...part }) });
  const isForEveryone = (action: Step["action"]): boolean => action === "sleep" || action === "wake";
  const close = (): void => onOpen(undefined);

  const moveTo = (place: number): void => {
    const target = steps.indexOf(own[place] ?? step);
    onChange({ ...script, steps: steps.filter((each) => each !== step).toSpliced(target, 0, step) });
  };
  const copy = (): void => {
    const twin = { ...step, id: freeId(steps, "step") };
    onChange({ ...script, steps: steps.toSpliced(steps.indexOf(step) + 1, 0, twin) });
    onOpen(twin.id);
  };
  const remove = (): void => {
    onChange({ ...script, steps: steps.filter((each) => each !== step) });
    close();
  };

  const footer = (
    <>
      <Notice tone="hint">{warning}</Notice>
      <Button look="main" onClick={close}>
        {editor("done")}
      </Button>
    </>
  );
  return (
    <Sheet
      title={t("title", { number: own.indexOf(step) + 1 })}
      subject={t(`parts.${step.part}`)}
      onClose={close}
      footer={footer}
    >
      {step.part === "night" && (
        <Choice
          legend={t("action")}
          options={ACTIONS.map((value) => ({ value, label: t(`actions.${value}`) }))}
          value={step.action}
          onChange={(action) => set({ action, ...(isForEveryone(action) && { roles: [] }) })}
          className="grid-cols-2 text-sm"
        />
      )}
      {!isForEveryone(step.action) && (
        <RoleChips
          script={script}
          legend={t("roles")}
          chosen={step.roles}
          onChange={(roles) => set({ roles })}
        />
      )}
      <WordsField
        script={script}
        kind="line"
        label={t("line")}
        value={step.line}
        onChange={(line) => set({ line })}
      />
      <WordsField
        script={script}
        kind="text"
        label={t("short")}
        hint={t("shortHint")}
        value={step.short}
        onChange={(short) => set({ short })}
      />
      {hasBlanks([step.line, step.short].flatMap(Object.values).join()) && (
        <RoleChips
          script={script}
          legend={t("listed")}
          chosen={step.listed}
          onChange={(listed) => set({ listed })}
        />
      )}
      <Stepper
        label={t("wait")}
        value={step.wait}
        min={0}
        max={MOST.waitSeconds}
        step={step.wait < 20 ? 1 : 5}
        format={(seconds) => t("seconds", { seconds })}
        onChange={(wait) => set({ wait })}
      />
      <Conditions script={script} when={step.when} onChange={(when) => set({ when })} />
      <Select
        label={t("place")}
        options={own.map((_, index) => ({ value: String(index), label: t("title", { number: index + 1 }) }))}
        value={String(own.indexOf(step))}
        onChange={(place) => moveTo(Number(place))}
      />
      <div className="grid grid-cols-2 gap-2">
        <Button icon="copy" disabled={steps.length >= MOST.steps} onClick={copy}>
          {t("copy")}
        </Button>
        <Button icon="remove" onClick={remove}>
          {t("remove")}
        </Button>
      </div>
    </Sheet>
  );
}
