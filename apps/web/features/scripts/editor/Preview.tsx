import type { Beat } from "@nightkeeper/engine/narrator";
import { type GameScript, PARTS, tell, textOfCue } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { usePreference } from "@/storage/preference";
import { Button } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { Toggle } from "@/ui/Toggle";
import { unlockSound } from "../../narrator/audio";
import { useNarration } from "../../narrator/useNarration";
import { OptionToggles, optionsOn, PlayerCount, RoleTiles, usualTable } from "../DeckPicker";
import { PaceSettings } from "../play/PaceSettings";
import { tellingSettings } from "../play/preferences";
import { useTeller, useUnspoken } from "../teller";
import { useWording } from "../useScripts";

/** Unless the real waits are asked for. */
const LONGEST_WAIT_MS = 600;

/** What any deck would be told, to read and to hear. */
export function Preview({ script, onClose }: { script: GameScript; onClose(): void }): ReactNode {
  const t = useTranslations("editor.preview");
  const step = useTranslations("editor.step");
  const { language } = useWording(script);
  const [table, setTable] = useState(() => usualTable(script, 0));
  const [later, setLater] = useState(false);
  const [waits, setWaits] = useState(false);
  const [playing, setPlaying] = useState<{ beats: Beat[]; from: number; at: number } | null>(null);
  const [current, setCurrent] = useState(0);

  const situation = { ...table, options: optionsOn(script, table), night: later ? 2 : 1 };
  const manner = { language, ...usePreference(tellingSettings) };
  const beats = PARTS.flatMap((part) => tell(script, part, situation, manner));
  const unspoken = useUnspoken(language, beats);
  const hurried = beats.map((beat) => ({
    ...beat,
    hold: { ms: Math.min(beat.hold?.ms ?? 0, waits ? Infinity : LONGEST_WAIT_MS) },
  }));
  const isPlaying = playing !== null && JSON.stringify(playing.beats) === JSON.stringify(hurried);
  const play = (from: number): void => {
    unlockSound();
    setPlaying({ beats: hurried, from, at: Date.now() });
  };

  const picker = { script, table, onChange: setTable };
  const footer = (
    <Button
      look="main"
      icon={isPlaying ? "square" : "play"}
      disabled={beats.length === 0}
      onClick={() => (isPlaying ? setPlaying(null) : play(0))}
    >
      {t(isPlaying ? "stop" : "play")}
    </Button>
  );
  return (
    <Sheet title={t("title")} onClose={onClose} footer={footer}>
      <Disclosure icon="cards" title={t("deck", { players: table.players })}>
        <PlayerCount {...picker} />
        <RoleTiles {...picker} />
        <OptionToggles {...picker} />
        {script.moreNights && <Toggle label={t("later")} checked={later} onChange={setLater} />}
        <PaceSettings />
        <Toggle label={t("waits")} checked={waits} onChange={setWaits} />
      </Disclosure>
      <Notice tone="hint">{unspoken}</Notice>
      <ol aria-label={t("lines")} className="flex flex-col">
        {[...beats.entries()].map(([index, { cue, hold }]) => (
          <li key={index}>
            <button
              type="button"
              aria-current={isPlaying && index === current}
              onClick={() => play(index)}
              className="flex min-h-11 w-full items-center justify-between gap-3 rounded-xl px-2 py-1 text-left leading-snug hover:bg-raised aria-[current=true]:bg-raised aria-[current=true]:text-candle"
            >
              <span className="min-w-0">{textOfCue(cue) || step("silent")}</span>
              {hold && hold.ms > 0 && (
                <span className="shrink-0 text-sm text-muted">
                  {step("seconds", { seconds: hold.ms / 1000 })}
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
      {isPlaying && (
        <Playing
          key={playing.at}
          script={script}
          {...playing}
          onBeat={setCurrent}
          onDone={() => setPlaying(null)}
        />
      )}
    </Sheet>
  );
}

function Playing(props: {
  script: GameScript;
  beats: Beat[];
  from: number;
  onBeat(beat: number): void;
  onDone(): void;
}): null {
  const { script, beats, from, onBeat, onDone } = props;
  const teller = useTeller(useWording(script).language);
  const { beat } = useNarration(beats, {
    teller,
    onDone,
    from: { beat: from, holdMs: beats[from]?.hold?.ms ?? 0 },
  });
  useEffect(() => onBeat(beat), [beat, onBeat]);
  return null;
}
