"use client";

import { textOfCue } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { useWide } from "@/device/useWide";
import { newId } from "@/network/ids";
import { rpc } from "@/network/rpc";
import { EyesClosed } from "@/ui/EyesClosed";
import { Icon } from "@/ui/Icon";
import { TableFrame } from "@/ui/TableFrame";
import { HeardCountdown } from "../../companion/joined/JoinedFrame";
import { ScreenVoice } from "../../companion/joined/ScreenVoice";
import { browserVoice } from "../../narrator/browser-voice";
import { deviceVoice } from "../../narrator/speech";
import type { NarratedProps } from "../../plays/pad/PadScreen";
import { scriptLine } from "../teller";
import { QuestRow, RolesInPlay } from "./Board";

/** The host's device repeats itself every second or two. */
const SILENCE_MS = 10_000;

/** A television's view of a game that a script narrates. */
export function NarratedScreen({ shown, code, connected }: NarratedProps): ReactNode {
  const t = useTranslations();
  const { title, headline, language, bundled, roles, quests, isOver } = shown;
  const [tab] = useState(newId);
  const [silentAfter, setSilentAfter] = useState<typeof shown>();
  useEffect(() => {
    const timer = setTimeout(setSilentAfter, SILENCE_MS, shown);
    return () => clearTimeout(timer);
  }, [shown]);
  const latest = useMemo(() => ({ broadcast: shown.broadcast, at: Date.now() }), [shown]);
  const isSilent = shown === silentAfter;
  const heard = connected && !isSilent ? latest : null;

  // Clips for some of the lines would change the voice halfway.
  const isWhole = useRef(bundled);
  isWhole.current = bundled;
  const voice = useMemo(
    () =>
      browserVoice(language, (cue) => {
        const line = scriptLine(language, textOfCue(cue));
        return isWhole.current || !deviceVoice(language) ? line : { ...line, clip: undefined };
      }),
    [language],
  );

  const { caption: cue, paused, eyesClosed } = heard?.broadcast ?? {};
  const trouble = !connected ? t("common.reconnecting") : isSilent && !isOver && t("joined.hostSilent");
  const caption = trouble || (paused ? t("joined.paused") : cue && textOfCue(cue));
  const offer = (): Promise<boolean> => rpc.pads.offerToSpeak.mutate({ code, tab });
  const actions = (
    <>
      <ScreenVoice tab={tab} heard={heard} voice={voice} onOffer={offer} />
      <span className="px-2 font-bold tracking-widest text-muted">{code}</span>
    </>
  );
  return (
    <TableFrame stage={useWide()} status={<span className="line-clamp-1">{title}</span>} actions={actions}>
      {eyesClosed ? (
        <EyesClosed caption={caption} countdown={<HeardCountdown heard={heard} />} />
      ) : (
        <main className="flex min-h-0 grow flex-col justify-evenly gap-3 pb-4 text-center">
          <div>
            <h1
              key={headline}
              className="flex animate-rise items-center justify-center gap-4 text-3xl stage:text-6xl"
            >
              {isOver && <Icon name="laurels" className="text-candle" />}
              {headline || title}
            </h1>
            <p data-caption role="status" className="mt-2 min-h-[1.5em] text-candle stage:text-3xl">
              {caption}
            </p>
          </div>
          <HeardCountdown
            heard={heard}
            className={`leading-none data-urgent:text-ember ${quests.length > 0 ? "text-6xl" : "text-8xl stage:text-[13rem]"}`}
          />
          {quests.length > 0 && <QuestRow {...shown} />}
          <RolesInPlay roles={roles} />
        </main>
      )}
    </TableFrame>
  );
}
