import {
  freeId,
  type GameScript,
  LANGUAGES,
  SCRIPT_LIMITS as MOST,
  WARNING_SECONDS,
  withoutOption,
  withoutSide,
} from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { IconButton } from "@/ui/Button";
import { formatSeconds } from "@/ui/Countdown";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";
import { useWording } from "../useScripts";
import { AddButton, Chips, type EditProps, replaced, WordsField } from "./fields";

const SWITCHES = ["moreNights", "fixedSides", "swapsCards"] as const;

export function GameTab({ script, onChange }: EditProps): ReactNode {
  const t = useTranslations("editor.game");
  const editor = useTranslations("editor");
  const { nameOf } = useWording(script);
  const { players, day, sides, options } = script;
  const set = (part: Partial<GameScript>): void => onChange({ ...script, ...part });
  return (
    <>
      <WordsField script={script} label={t("name")} value={script.name} onChange={(name) => set({ name })} />
      <div className="flex flex-col gap-2">
        <Stepper
          label={t("fewest")}
          value={players.min}
          min={1}
          max={MOST.players}
          onChange={(min) => set({ players: { min, max: Math.max(min, players.max) } })}
        />
        <Stepper
          label={t("most")}
          value={players.max}
          min={1}
          max={MOST.players}
          onChange={(max) => set({ players: { max, min: Math.min(max, players.min) } })}
        />
        <Stepper
          label={t("spare")}
          value={script.spare}
          min={0}
          max={MOST.spare}
          onChange={(spare) => set({ spare })}
        />
        <Stepper
          label={t("day")}
          value={day.seconds}
          min={0}
          max={MOST.daySeconds}
          step={30}
          format={(seconds) => (seconds > 0 ? formatSeconds(seconds) : t("noTimer"))}
          onChange={(seconds) => set({ day: { ...day, seconds } })}
        />
        {day.seconds > 0 && (
          <Chips
            legend={t("dayWarnings")}
            options={WARNING_SECONDS.map((value) => ({ value, label: formatSeconds(value) }))}
            chosen={day.warnings}
            onChange={(warnings) => set({ day: { ...day, warnings } })}
          />
        )}
        {SWITCHES.map((name) => (
          <Toggle
            key={name}
            label={t(name)}
            hint={t(`${name}Hint`)}
            checked={script[name]}
            onChange={(on) => set({ [name]: on })}
          />
        ))}
      </div>

      <section className="flex flex-col gap-2">
        <h2 className="text-2xl">{t("sides")}</h2>
        {sides.map((side, index) => (
          <div key={side.id} className="flex items-end gap-1">
            <WordsField
              script={script}
              label={t("side", { number: index + 1 })}
              value={side.name}
              onChange={(name) => set({ sides: replaced(sides, { ...side, name }) })}
            />
            {sides.length > 1 && (
              <IconButton
                icon="remove"
                label={editor("remove", { name: nameOf(side) })}
                onClick={() => onChange(withoutSide(script, side.id))}
              />
            )}
          </div>
        ))}
        <AddButton
          count={sides.length}
          max={MOST.sides}
          onAdd={() => set({ sides: [...sides, { id: freeId(sides, "side"), name: {} }] })}
        >
          {t("addSide")}
        </AddButton>
      </section>

      <section className="flex flex-col gap-2">
        <h2 className="text-2xl">{t("options")}</h2>
        <p className="-mt-1 text-sm text-muted">{t("optionsHint")}</p>
        {options.map((option, index) => (
          <div key={option.id} className="panel px-3 pt-2 pb-1">
            <div className="flex items-end gap-1">
              <WordsField
                script={script}
                label={t("option", { number: index + 1 })}
                value={option.name}
                onChange={(name) => set({ options: replaced(options, { ...option, name }) })}
              />
              <IconButton
                icon="remove"
                label={editor("remove", { name: nameOf(option) })}
                onClick={() => onChange(withoutOption(script, option.id))}
              />
            </div>
            <Toggle
              label={t("onAtFirst")}
              checked={option.on}
              onChange={(on) => set({ options: replaced(options, { ...option, on }) })}
            />
          </div>
        ))}
        <AddButton
          count={options.length}
          max={MOST.options}
          onAdd={() => set({ options: [...options, { id: freeId(options, "option"), name: {}, on: false }] })}
        >
          {t("addOption")}
        </AddButton>
      </section>

      <Chips
        legend={t("languages")}
        options={LANGUAGES.map((value) => ({ value, label: editor(`languages.${value}`) }))}
        chosen={script.languages}
        onChange={(languages) => languages.length > 0 && set({ languages })}
      />
    </>
  );
}
