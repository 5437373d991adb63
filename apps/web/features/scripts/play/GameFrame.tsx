import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "@/ui/Button";
import { LanguageSwitch } from "@/ui/LanguageSwitch";
import { Sheet } from "@/ui/Sheet";
import { TableFrame } from "@/ui/TableFrame";
import { VoiceSettings } from "../../narrator/VoiceSettings";
import { goTo } from "../go-to";
import { ScreenButton } from "../screen/ScreenButton";
import { useWording } from "../useScripts";
import { LookAgain } from "./DealtCard";
import { type GameProps, toNight } from "./game";
import { PaceSettings } from "./PaceSettings";

export function GameFrame({ game, onChange, children }: GameProps & { children: ReactNode }): ReactNode {
  const t = useTranslations("scripts.day");
  const common = useTranslations("common");
  const { language, nameOf } = useWording(game.script);
  const [open, setOpen] = useState(false);
  const [looking, setLooking] = useState(false);
  const actions = (
    <>
      <ScreenButton />
      <IconButton icon="menu" label={common("menu")} onClick={() => setOpen(true)} />
    </>
  );
  return (
    <TableFrame status={<span className="line-clamp-2">{nameOf(game.script)}</span>} actions={actions}>
      {children}
      {open && (
        <Sheet title={common("menu")} onClose={() => setOpen(false)}>
          <div className="grid gap-2 *:justify-start">
            {game.stage === "day" && !game.result && (
              <Button icon="moon" onClick={() => onChange(toNight(game, game.night))}>
                {t("nightAgain")}
              </Button>
            )}
            {game.dealt && game.dealt.seen > 0 && !game.result && (
              <Button icon="peek" onClick={() => setLooking(true)}>
                {t("lookAgain")}
              </Button>
            )}
            <Button icon="cards" onClick={() => goTo({ script: game.scriptId }, true)}>
              {t("toSetup")}
            </Button>
            <LanguageSwitch look="plain" />
          </div>
          <PaceSettings />
          <VoiceSettings game={game.scriptId} language={language} />
        </Sheet>
      )}
      {looking && <LookAgain game={game} onClose={() => setLooking(false)} />}
    </TableFrame>
  );
}
