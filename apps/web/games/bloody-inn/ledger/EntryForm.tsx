import { type Entry, playerAt } from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { IconName } from "@/ui/icon-set";
import { Toggle } from "@/ui/Toggle";
import { Exchange } from "../Exchange";
import { BuildForm } from "./BuildForm";
import { CorrectionForm } from "./CorrectionForm";
import { BuryForm, type FormProps, KillForm, RoomServiceForm } from "./forms";
import { MorningForm } from "./MorningForm";
import { ScoreForm } from "./ScoreForm";

export const VERB_ICONS = {
  bribe: "bribe",
  build: "build",
  kill: "kill",
  bury: "bury",
  launder: "launder",
  pass: "skip",
  roomService: "service",
  correction: "quill",
} as const satisfies Partial<Record<Entry["type"], IconName>>;
export type Verb = keyof typeof VERB_ICONS;

/** The form for one kind of entry, whether it is new or corrects a line. */
export function EntryForm(props: FormProps): ReactNode {
  const t = useTranslations("ledger");
  const { book, fields, set, confirm } = props;
  switch (fields.type) {
    case "bury":
      return <BuryForm {...props} />;
    case "build":
      return <BuildForm {...props} />;
    case "kill":
      return <KillForm {...props} />;
    case "roomService":
      return <RoomServiceForm {...props} />;
    case "launder":
      return (
        <Exchange
          purse={playerAt(book, fields.seat)}
          chosen={fields.laundered}
          onExchange={(laundered) => confirm({ laundered })}
        />
      );
    case "correction":
      return <CorrectionForm {...props} />;
    case "morning":
      return <MorningForm {...props} />;
    case "score":
      return <ScoreForm {...props} />;
    case "followTurns":
      return <Toggle label={t("followTurns")} checked={fields.on} onChange={(on) => set({ on })} />;
    case "endGame":
      return <Toggle label={t("amend.early")} checked={fields.early} onChange={(early) => set({ early })} />;
    default:
      return null;
  }
}
