import type { Refusal } from "@nightkeeper/engine/core";
import { checkScript, checkScriptSize, type GameScript } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Button, IconButton } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { goTo } from "../go-to";
import { type Entry, ownScripts, useWording } from "../useScripts";
import { GameTab } from "./GameTab";
import { LineUpsTab } from "./LineUpsTab";
import { Preview } from "./Preview";
import { RolesTab } from "./RolesTab";
import { StepsTab } from "./StepsTab";
import { useWarningText } from "./words";

const TABS = ["game", "roles", "steps", "lineUps"] as const;
/** Typing with no longer a break than this is undone as one. */
const TYPING_MS = 1500;

/** Every change is kept as it is made, and can be undone. */
export function Editor({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations("editor");
  const common = useTranslations("common");
  const refusalText = useRefusalText();
  const { id, script } = entry;
  const { nameOf } = useWording(script);
  const warningText = useWarningText(script);
  const [tab, setTab] = useState<(typeof TABS)[number]>("game");
  const [previewing, setPreviewing] = useState(false);
  const [earlier, setEarlier] = useState<GameScript[]>([]);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const typing = useRef({ field: document.activeElement, at: 0 });
  const settled = useDeferredValue(script);
  const warnings = useMemo(() => checkScript(settled), [settled]);

  const onChange = (next: GameScript): void => {
    const tooLong = checkScriptSize(next);
    setRefusal(tooLong);
    if (tooLong) return;
    const field = document.activeElement;
    const goesOn =
      field?.matches(".field:not(select)") &&
      field === typing.current.field &&
      Date.now() - typing.current.at < TYPING_MS;
    typing.current = { field, at: Date.now() };
    if (!goesOn) setEarlier([...earlier, script]);
    ownScripts.save(id, next);
  };
  const undo = (): void => {
    ownScripts.save(id, earlier.at(-1) ?? script);
    setEarlier(earlier.slice(0, -1));
  };

  const show = (next: typeof tab): void => {
    setTab(next);
    scrollTo(0, 0);
  };

  const props = { script, onChange };
  const ofSteps = warnings.filter((warning) => "step" in warning);
  const general = warnings.filter((warning) => !("step" in warning)).map(warningText);
  return (
    <Page narrow>
      <div className="-mb-2">
        <h1 className="text-3xl">{nameOf(script)}</h1>
        <p className="text-sm text-muted">{t(entry.unsent ? "kept" : "saved")}</p>
      </div>
      <Choice
        legend={t("parts")}
        hideLegend
        options={TABS.map((value) => ({ value, label: t(`tabs.${value}`) }))}
        value={tab}
        onChange={show}
        className="grid-cols-4 *:px-0!"
      />
      <Notice tone="hint">{general.join(" ")}</Notice>
      {tab === "game" && <GameTab {...props} />}
      {tab === "roles" && <RolesTab {...props} />}
      {tab === "steps" && <StepsTab {...props} warnings={ofSteps} />}
      {tab === "lineUps" && <LineUpsTab {...props} />}
      <ActionBar>
        <Notice>{refusalText(refusal ?? entry.refusal)}</Notice>
        {ofSteps.length > 0 && tab !== "steps" && (
          <Button icon="warning" onClick={() => show("steps")} className="border-candle/40! text-candle">
            {t("warningCount", { count: new Set(ofSteps.map(({ step }) => step)).size })}
          </Button>
        )}
        <div className="grid grid-cols-[auto_1fr_1fr] gap-2">
          <IconButton
            look="plain"
            icon="undo"
            label={common("undo")}
            disabled={earlier.length === 0}
            onClick={undo}
          />
          <Button icon="sound" className="px-2!" onClick={() => setPreviewing(true)}>
            {t("preview.title")}
          </Button>
          <Button look="main" onClick={() => goTo({ script: id }, true)}>
            {t("done")}
          </Button>
        </div>
      </ActionBar>
      {previewing && <Preview script={script} onClose={() => setPreviewing(false)} />}
    </Page>
  );
}
