import { type Entry, playerAt } from "@nightkeeper/engine/bloody-inn";
import type { ReactNode } from "react";
import type { IconName } from "@/ui/icon-set";
import { Exchange } from "../Exchange";
import { CorrectionForm } from "./CorrectionForm";
import { BuildForm, BuryForm, type FormProps, KillForm, RoomServiceForm } from "./forms";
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

/** The form for one kind of entry, whether it is new or takes the place of `from`. */
export function EntryForm({
  type,
  from,
  ...props
}: FormProps & { type: Entry["type"]; from?: Entry | null }): ReactNode {
  const { book, seat, enter } = props;
  switch (type) {
    case "bury":
      return <BuryForm key={seat} {...props} />;
    case "build":
      return <BuildForm {...props} />;
    case "kill":
      return <KillForm {...props} />;
    case "roomService":
      return <RoomServiceForm {...props} />;
    case "launder":
      return <Exchange purse={playerAt(book, seat)} onExchange={(checks) => enter({ type, seat, checks })} />;
    case "correction":
      return <CorrectionForm {...props} from={from?.type === type ? from : undefined} />;
    case "morning":
      return <MorningForm {...props} from={from?.type === type ? from : undefined} />;
    case "score":
      return <ScoreForm {...props} from={from?.type === type ? from : undefined} />;
    default:
      return null;
  }
}
