import { type BloodyInnLedger, bookBefore, type Entry, standingEntry } from "@nightkeeper/engine/bloody-inn";
import { itemAt, range } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Companion } from "@/features/companion/useCompanion";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { EntryForm, VERB_ICONS, type Verb } from "./EntryForm";
import { useDescribe } from "./useDescribe";

interface Props {
  companion: Companion<BloodyInnLedger>;
  line: number;
  onClose(): void;
}

/** Corrects an earlier line, against the book as it stood then. */
export function AmendSheet({ companion, line, onClose }: Props): ReactNode {
  const t = useTranslations("ledger");
  const refusalText = useRefusalText();
  const { view, nameOf, play } = companion;
  const describe = useDescribe(nameOf);
  const standing = standingEntry(view.lines, line);
  const from = standing ?? itemAt(view.lines, line - 1).entry;
  const [seat, setSeat] = useState(from && "seat" in from ? from.seat : 0);
  const [type, setType] = useState(from?.type ?? "pass");
  const book = bookBefore(view.opening, view.lines, line);
  const enter = async (entry: Entry | null): Promise<void> => {
    if (await play({ type: "amend", line, entry })) onClose();
  };

  return (
    <Sheet
      large
      title={t("amend.title", { line })}
      onClose={onClose}
      footer={
        <>
          <Notice>{refusalText(companion.refusal)}</Notice>
          {standing && (
            <Button icon="close" onClick={() => enter(null)}>
              {t("amend.strike")}
            </Button>
          )}
        </>
      }
    >
      <p className="font-semibold">{from && describe(from)}</p>
      {type in VERB_ICONS && (
        <>
          <Choice
            legend={t("amend.who")}
            options={range(book.players.length).map((value) => ({ value, label: nameOf(value) }))}
            value={seat}
            onChange={setSeat}
            className="grid-cols-2 sm:grid-cols-4"
          />
          <Choice<Entry["type"]>
            legend={t("amend.what")}
            options={(Object.keys(VERB_ICONS) as Verb[]).map((value) => ({
              value,
              label: t(`verbs.${value}`),
            }))}
            value={type}
            onChange={setType}
            className="grid-cols-4 text-sm *:px-0.5"
          />
        </>
      )}
      {(type === "bribe" || type === "pass") && (
        <Button look="main" onClick={() => enter({ type, seat })}>
          {t("correction.enter")}
        </Button>
      )}
      <EntryForm {...{ type, from, book, seat, nameOf, enter }} />
    </Sheet>
  );
}
