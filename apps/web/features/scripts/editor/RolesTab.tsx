import {
  calledWith,
  freeId,
  isCalled,
  SCRIPT_LIMITS as MOST,
  newRole,
  type Role,
  withCall,
  withoutRole,
  wordsIn,
} from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Disclosure } from "@/ui/Disclosure";
import { Icon } from "@/ui/Icon";
import { Select } from "@/ui/Select";
import { Sheet } from "@/ui/Sheet";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";
import { PICTURES, RoleIcon, sideOf } from "../RoleIcon";
import { useWording } from "../useScripts";
import { AddButton, type EditProps, RoleChips, replaced, WordsField } from "./fields";

export function RolesTab({ script, onChange }: EditProps): ReactNode {
  const t = useTranslations("editor.role");
  const { nameOf } = useWording(script);
  const [open, setOpen] = useState<string>();
  const { roles, sides } = script;
  const opened = roles.find(({ id }) => id === open);
  const add = (): void => {
    const unused = PICTURES.find((picture) => !roles.some((role) => role.picture === picture));
    const role = {
      ...newRole(freeId(roles, "role"), sides[0]?.id ?? ""),
      ...(unused && { picture: unused }),
    };
    onChange({ ...script, roles: [...roles, role] });
    setOpen(role.id);
  };
  return (
    <div className="flex flex-col gap-2">
      <ul className="grid gap-1.5 sm:grid-cols-2">
        {roles.map((role) => (
          <li key={role.id}>
            <button
              type="button"
              onClick={() => setOpen(role.id)}
              className="panel flex size-full items-center gap-3 px-3 py-2 text-left leading-tight hover:border-muted"
            >
              <RoleIcon picture={role.picture} side={sideOf(script, role)} className="text-3xl" />
              <span className="min-w-0 grow">
                <b className="block">{nameOf(role)}</b>
                <span className="text-sm text-muted">
                  {t("summary", { side: nameOf(sides[sideOf(script, role)]), min: role.min, max: role.max })}
                </span>
              </span>
              <Icon name="edit" className="text-muted" />
            </button>
          </li>
        ))}
      </ul>
      <AddButton count={roles.length} max={MOST.roles} onAdd={add}>
        {t("add")}
      </AddButton>
      {opened && <RoleSheet {...{ script, onChange }} role={opened} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

function RoleSheet({
  script,
  onChange,
  role,
  onClose,
}: EditProps & { role: Role; onClose(): void }): ReactNode {
  const t = useTranslations("editor.role");
  const editor = useTranslations("editor");
  const { language, nameOf } = useWording(script);
  const set = (part: Partial<Role>): void =>
    onChange({ ...script, roles: replaced(script.roles, { ...role, ...part }) });
  const wakes = script.steps.some(({ action, roles }) => action === "open" && roles.includes(role.id));
  const called = script.roles.filter(({ id }) => isCalled(script, id));
  const [nameAtFirst] = useState(() => wordsIn(role.name, language));
  const isStale =
    nameAtFirst !== "" &&
    nameAtFirst !== nameOf(role) &&
    script.steps.some(({ line }) => line[language]?.includes(nameAtFirst));
  const rest = withoutRole(script, role.id);
  const remove = (): void => {
    onChange(rest);
    onClose();
  };
  return (
    <Sheet
      title={t("title")}
      onClose={onClose}
      footer={
        <Button look="main" onClick={onClose}>
          {editor("done")}
        </Button>
      }
    >
      <WordsField
        script={script}
        label={t("name")}
        hint={isStale ? t("renamed", { name: nameAtFirst }) : ""}
        value={role.name}
        onChange={(name) => set({ name })}
      />
      <Choice
        legend={t("side")}
        options={script.sides.map((side) => ({ value: side.id, label: nameOf(side) }))}
        value={role.side}
        onChange={(side) => set({ side })}
        className="grid-cols-[repeat(auto-fit,minmax(6rem,1fr))]"
      />
      {wakes ? (
        <p role="status" className="flex min-h-11 items-center gap-2 text-candle">
          <Icon name="peek" /> {t("wakes")}
        </p>
      ) : (
        <AddButton
          count={script.steps.length + 1}
          max={MOST.steps}
          onAdd={() => onChange(withCall(script, role))}
        >
          {t("wake")}
        </AddButton>
      )}
      {!isCalled(script, role.id) && called.length > 0 && (
        <Select
          label={t("calledWith")}
          options={[
            { value: "", label: "…" },
            ...called.map((each) => ({ value: each.id, label: nameOf(each) })),
          ]}
          value=""
          onChange={(model) => onChange(calledWith(script, role.id, model))}
        />
      )}
      <div className="flex flex-col gap-2">
        <Stepper
          label={t("min")}
          value={role.min}
          min={0}
          max={MOST.players}
          onChange={(min) => set({ min, max: Math.max(min, role.max) })}
        />
        <Stepper
          label={t("max")}
          value={role.max}
          min={1}
          max={MOST.players}
          onChange={(max) => set({ max, min: Math.min(max, role.min) })}
        />
      </div>
      <Choice
        legend={t("picture")}
        options={PICTURES.map((value) => ({
          value,
          label: <Icon name={value} />,
          name: t(`pictures.${value}`),
        }))}
        value={PICTURES.find((each) => each === role.picture)}
        onChange={(picture) => set({ picture })}
        className="grid-cols-7 gap-1! text-2xl *:px-0!"
      />
      <WordsField
        script={script}
        kind="text"
        label={t("about")}
        value={role.about}
        onChange={(about) => set({ about })}
      />
      <Disclosure icon="settings" title={t("more")}>
        <WordsField
          script={script}
          label={t("spoken")}
          hint={t("spokenHint")}
          value={role.spoken}
          onChange={(spoken) => set({ spoken })}
        />
        <WordsField
          script={script}
          label={t("spokenMany")}
          value={role.spokenMany}
          onChange={(spokenMany) => set({ spokenMany })}
        />
        <Toggle
          label={t("fills")}
          hint={t("fillsHint")}
          checked={role.fills}
          onChange={(fills) => set({ fills })}
        />
        <Toggle
          label={t("inPairs")}
          checked={role.inPairs}
          onChange={(inPairs) => set({ inPairs, max: Math.max(role.max, inPairs ? 2 : 1) })}
        />
        <RoleChips
          script={script}
          but={role.id}
          legend={t("needs")}
          chosen={role.needs}
          onChange={(needs) => set({ needs })}
        />
      </Disclosure>
      <Button icon="remove" onClick={remove}>
        {t("remove", { steps: script.steps.length - rest.steps.length })}
      </Button>
    </Sheet>
  );
}
