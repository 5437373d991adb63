import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Sheet } from "@/ui/Sheet";
import type { Desk } from "./desk";
import type { Verb } from "./EntryForm";
import { NewEntry } from "./NewEntry";

interface Props {
  desk: Desk;
  verb: Verb;
  seat: Seat;
  /** Why the entry was not made. */
  footer: ReactNode;
  onClose(): void;
}

export function EntrySheet({ desk, verb, seat, footer, onClose }: Props): ReactNode {
  const t = useTranslations("ledger.verbs");
  return (
    <Sheet
      large={verb === "build"}
      title={t(verb)}
      subject={desk.nameOf(seat)}
      onClose={onClose}
      footer={footer}
    >
      <NewEntry desk={desk} type={verb} seat={seat} onEntered={onClose} />
    </Sheet>
  );
}
