import { range, type Seat } from "@nightkeeper/engine/core";
import { mayLeaveAt } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { EditNamesButton } from "@/features/companion/EditNames";
import { SoundCheck } from "@/features/narrator/SoundCheck";
import { useVoice } from "@/features/narrator/useVoice";
import { Button, LinkButton } from "@/ui/Button";
import { ConfirmSheet } from "@/ui/ConfirmSheet";
import { LanguageSwitch } from "@/ui/LanguageSwitch";
import { Sheet } from "@/ui/Sheet";
import { People } from "../People";
import { HeldCard } from "../secrets/HeldCard";
import { PaceSettings } from "./PaceSettings";
import type { TableProps } from "./table";
import { useCard } from "./useCard";

type Props = TableProps & { onClose(): void };

export function Menu({ companion, onClose }: Props): ReactNode {
  const t = useTranslations("mafiaCompanion.menu");
  const all = useTranslations();
  const [sheet, open] = useState<"peek" | "leave" | "stop" | "settings">();
  const { view, play } = companion;
  const { step } = view;
  if (sheet === "peek") return <PeekSheet {...{ companion, onClose }} />;
  if (sheet === "leave") return <LeaveSheet {...{ companion, onClose }} />;
  if (sheet === "stop")
    return (
      <ConfirmSheet
        title={t("stop")}
        action={t("stopAction")}
        onConfirm={() => play({ type: "stop" })}
        onClose={onClose}
      >
        <p>{t("stopText")}</p>
      </ConfirmSheet>
    );
  if (sheet === "settings")
    return (
      <Sheet title={all("narrator.settings")} onClose={onClose}>
        <PaceSettings />
        <SoundCheck />
      </Sheet>
    );
  return (
    <Sheet title={all("common.menu")} onClose={onClose}>
      <div className="grid gap-2 *:justify-start">
        {step !== "over" && (
          <>
            <Button icon="peek" disabled={step === "night"} onClick={() => open("peek")}>
              {t("peek")}
            </Button>
            <Button icon="leave" disabled={!mayLeaveAt(step)} onClick={() => open("leave")}>
              {t("leave")}
            </Button>
            {!mayLeaveAt(step) && (
              <p className="text-sm text-muted">{t(step === "night" ? "notAtNight" : "notYet")}</p>
            )}
          </>
        )}
        <Button icon="settings" onClick={() => open("settings")}>
          {all("narrator.settings")}
        </Button>
        <LinkButton icon="rules" href="/mafia/rules" target="_blank">
          {all("common.rules")}
        </LinkButton>
        <EditNamesButton companion={companion} />
        <LanguageSwitch look="plain" />
        {step !== "over" && (
          <Button icon="stop" onClick={() => open("stop")}>
            {t("stop")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}

/** Whoever has the device could look at anyone's card, so the room is told whose it is. */
function PeekSheet({ companion, onClose }: Props): ReactNode {
  const t = useTranslations("mafiaCompanion.menu");
  const voice = useVoice();
  const { view, nameOf, play } = companion;
  const { seats, living, step, turns } = view;
  const [seat, setSeat] = useState(-1);
  const card = useCard(companion, seat);
  const look = async (picked: Seat): Promise<void> => {
    if (!(await play({ type: "peek", seat: picked }))) return;
    voice.chime("timeUp");
    voice.say({ id: "looksAgain", values: { name: nameOf(picked) } });
    setSeat(picked);
  };
  return (
    <Sheet title={t("peek")} subject={card ? nameOf(seat) : ""} onClose={onClose}>
      {card ? (
        <HeldCard {...card} side="role" />
      ) : (
        <>
          <p className="text-muted">{t("peekText")}</p>
          <People
            {...{ seats, living, nameOf }}
            among={range(step === "deal" ? turns : seats)}
            onPick={look}
          />
        </>
      )}
    </Sheet>
  );
}

function LeaveSheet({ companion, onClose }: Props): ReactNode {
  const t = useTranslations("mafiaCompanion.menu");
  const { view, nameOf, play } = companion;
  const { seats, living } = view;
  const [picked, pick] = useState<Seat | null>(null);
  const leave = (): unknown => picked !== null && play({ type: "leave", seat: picked }).then(onClose);
  const footer = (
    <Button look="main" aria-disabled={picked === null} onClick={leave}>
      {picked === null ? t("leaveWho") : t("leaveAction", { name: nameOf(picked) })}
    </Button>
  );
  return (
    <Sheet title={t("leave")} onClose={onClose} footer={footer}>
      <p className="text-muted">{t("leaveText")}</p>
      <People {...{ seats, living, nameOf, picked }} onPick={pick} />
    </Sheet>
  );
}
