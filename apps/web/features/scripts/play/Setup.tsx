import {
  copiesOf,
  deal,
  deckSize,
  everyLine,
  SCRIPT_LIMITS,
  tell,
  tellDay,
  usualDeck,
} from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { newId } from "@/network/ids";
import { usePreference } from "@/storage/preference";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import { formatSeconds } from "@/ui/Countdown";
import { Disclosure } from "@/ui/Disclosure";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Stepper } from "@/ui/Stepper";
import { Toggle } from "@/ui/Toggle";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { unlockSound } from "../../narrator/audio";
import { SoundCheck } from "../../narrator/SoundCheck";
import { preloadLines } from "../../narrator/useVoice";
import { VoiceSettings } from "../../narrator/VoiceSettings";
import { People } from "../../plays/People";
import { addToRoster, useRoster } from "../../roster/roster";
import { OptionToggles, optionsOn, PlayerCount, RoleTiles, useDeckWarnings } from "../DeckPicker";
import { goTo } from "../go-to";
import { ScriptMenu } from "../library/ScriptMenu";
import { ScreenButton } from "../screen/ScreenButton";
import { useOnScreen } from "../screen/screen-link";
import { scriptLine, useUnspoken } from "../teller";
import { type Entry, useWording } from "../useScripts";
import { CarryOn } from "./CarryOn";
import { isUnderWay, useGame } from "./kept-game";
import { useLastTable } from "./last-table";
import { PaceSettings } from "./PaceSettings";
import { tellingSettings } from "./preferences";

/** The number of players, the roles, and start. All else has a default. */
export function Setup({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations("scripts.setup");
  const narrator = useTranslations("narrator");
  const { id, script } = entry;
  const { language, nameOf } = useWording(script);
  const { here } = useRoster();
  const [typed, setNames] = useState<string[]>();
  const [running, setGame] = useGame();
  const [replacing, setReplacing] = useState(false);
  const manner = { language, ...usePreference(tellingSettings) };

  const [table, change] = useLastTable(id, script, here.length);
  const { players, deck, daySeconds, dealing } = table;
  const situation = { players, deck, options: optionsOn(script, table), night: 1 };
  const usual = usualDeck(script, players);
  const names = typed ?? (here.length === players ? here : []);
  const canDeal = deckSize(script, deck) === players + script.spare && names.length <= players;
  const warnings = useDeckWarnings(script, table);
  const told = [
    ...tell(script, "night", situation, manner),
    ...tellDay(script, situation, manner, daySeconds),
  ];
  const unspoken = useUnspoken(language, told);

  useOnScreen({ script, players, deck, quests: [] }, t("choosing", { players }));
  useEffect(
    () =>
      preloadLines(
        language,
        everyLine(script, language).map((text) => scriptLine(language, text)),
      ),
    [script, language],
  );

  const start = async (): Promise<void> => {
    unlockSound();
    guardAgainstDoubleTap();
    change({});
    if (dealing) addToRoster(names);
    const gameId = newId();
    setGame({
      ...{ ...situation, id: gameId, scriptId: id, script, daySeconds, startedAt: Date.now() },
      dealt: dealing ? { roles: deal(script, deck, newId()), names, seen: 0 } : null,
      ...{ stage: dealing ? "deal" : "night", position: null, quests: [], result: null },
    });
    goTo({ game: gameId }, true);
  };

  const picker = { script, table, onChange: change };
  return (
    <Page narrow actions={<ScreenButton />}>
      <div className="-mb-2 flex items-center justify-between gap-2">
        <h1 className="min-w-0 text-3xl sm:text-4xl">{nameOf(script)}</h1>
        <ScriptMenu entry={entry} />
      </div>
      <CarryOn />
      <div className="flex flex-col gap-3">
        <PlayerCount {...picker} />
        <RoleTiles {...picker} />
        {script.roles.some((role) => copiesOf(deck, role.id) !== copiesOf(usual, role.id)) && (
          <Button
            look="quiet"
            icon="undo"
            onClick={() => change({ deck: usual })}
            className="-my-2 self-end text-sm"
          >
            {t("usual")}
          </Button>
        )}
        {script.spare > 0 && (
          <p className="text-sm text-muted">
            {t("spare", { cards: players + script.spare, spare: script.spare })}
          </p>
        )}
        <OptionToggles {...picker} />
        {daySeconds > 0 && (
          <Stepper
            label={t("day")}
            value={daySeconds}
            min={30}
            max={SCRIPT_LIMITS.daySeconds}
            step={30}
            format={formatSeconds}
            onChange={(seconds) => change({ daySeconds: seconds })}
          />
        )}
        {script.swapsCards ? (
          <p className="text-sm text-muted">{t("needsCards")}</p>
        ) : (
          <Toggle
            label={t("deal")}
            hint={t("dealHint")}
            checked={dealing}
            onChange={(on) => change({ dealing: on })}
          />
        )}
        {dealing && (
          <>
            <p className="text-sm text-muted">{t("names")}</p>
            <People names={names} onChange={setNames} />
          </>
        )}
      </div>
      <Disclosure icon="settings" title={narrator("settings")}>
        <PaceSettings />
        <VoiceSettings game={id} language={language} />
        <SoundCheck />
      </Disclosure>
      <Notice tone="hint">{unspoken}</Notice>
      <ActionBar>
        <Notice tone="hint">
          {[warnings, dealing && names.length > players && t("tooManyNames", { players })]
            .filter(Boolean)
            .join(" ")}
        </Notice>
        <Button
          look="main"
          icon={dealing ? "cards" : "moon"}
          disabled={dealing && !canDeal}
          onClick={() => (isUnderWay(running) ? setReplacing(true) : start())}
        >
          {t(dealing ? "startDeal" : "start")}
        </Button>
      </ActionBar>
      {replacing && (
        <ConfirmSheet
          title={t("replace")}
          action={t("replaceAction")}
          onConfirm={start}
          onClose={() => setReplacing(false)}
        >
          <p>{t("replaceText")}</p>
        </ConfirmSheet>
      )}
    </Page>
  );
}
