"use client";

import type { PlayInput } from "@nightkeeper/api";
import type { Refusal } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useDraft } from "@/storage/useDraft";
import { Button } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { Page } from "@/ui/Page";
import { PlayForm } from "../PlayForm";
import { outcomesOfDraft } from "../play-draft";
import { UnsentPlays } from "../UnsentPlays";
import { useSavePlay } from "../useSavePlay";
import { type KeptPad, shownPad } from "./kept-pad";
import { showOnScreen, useMirror } from "./mirror";
import { PadSetup } from "./PadSetup";
import { RunningPad } from "./RunningPad";

/** A score pad's one page: its set-up, the pad, and the form that makes a play of it. */
export function PadPage(): ReactNode {
  const t = useTranslations("plays.pad");
  const titles = useTranslations("common.titles");
  const [pad, keep, discard] = useDraft<KeptPad | null>("pad", null);
  const code = useMirror(pad && shownPad(pad));
  const { save, leaving } = useSavePlay();
  if (leaving) return <Loading />;
  if (!pad)
    return (
      <Page narrow title={titles("pad")}>
        <UnsentPlays />
        <PadSetup onStart={keep} />
      </Page>
    );
  const { ending } = pad;
  if (!ending) return <RunningPad pad={pad} code={code} onChange={keep} onDiscard={discard} />;
  const finish = (play: PlayInput): Promise<Refusal | null> =>
    save(play, () => {
      void showOnScreen({ ...shownPad(pad, outcomesOfDraft(ending)), wonBy: ending.wonBy });
      discard();
    });
  return (
    <Page narrow title={t("result")}>
      <Button
        look="quiet"
        icon="back"
        className="-my-3 self-start"
        onClick={() => keep({ ...pad, ending: undefined, left: ending })}
      >
        {t("back")}
      </Button>
      <PlayForm draft={ending} onChange={(draft) => keep({ ...pad, ending: draft })} onSave={finish} />
    </Page>
  );
}
