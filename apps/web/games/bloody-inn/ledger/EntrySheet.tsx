import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import type { Desk } from "./desk";
import type { Verb } from "./EntryForm";
import { NewEntry } from "./NewEntry";
import { useLineText } from "./useDescribe";

interface Props {
  desk: Desk;
  verb: Verb;
  seat: Seat;
  /** That the entry is on its way, or why it was not made. */
  state: ReactNode;
  onClose(): void;
}

export function EntrySheet({ desk, verb, seat, state, onClose }: Props): ReactNode {
  const t = useTranslations("ledger");
  const { lines } = desk.view;
  const lineText = useLineText(lines, desk.nameOf);
  const [linesAtFirst] = useState(lines.length);
  // The host and the player may both be entering the same thing.
  const meanwhile = lines
    .slice(linesAtFirst)
    .findLast(
      ({ entry, by, undone }) => !undone && by !== desk.by && entry && "seat" in entry && entry.seat === seat,
    );
  const news = meanwhile && t("meanwhile", { entry: lineText(meanwhile) });
  useEffect(() => {
    if (news) guardAgainstDoubleTap();
  }, [news]);
  return (
    <Sheet
      large={verb === "build"}
      title={t(`verbs.${verb}`)}
      subject={t("entryFor", { name: desk.nameOf(seat) })}
      onClose={onClose}
      notice={
        <>
          <Notice tone="hint">{news}</Notice>
          {state}
        </>
      }
    >
      <NewEntry desk={desk} type={verb} seat={seat} onEntered={onClose} />
    </Sheet>
  );
}
