import type { BloodyInnLedger, LedgerMove } from "@nightkeeper/engine/bloody-inn";
import type { Seat, Standing } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EditNamesButton } from "@/features/companion/EditNames";
import { HandOver } from "@/features/companion/SyncState";
import type { Companion } from "@/features/companion/useCompanion";
import { VoiceSettings } from "@/features/narrator/VoiceSettings";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button, LinkButton } from "@/ui/Button";
import { LanguageSwitch } from "@/ui/LanguageSwitch";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { Toggle } from "@/ui/Toggle";
import { AmendSheet } from "./AmendSheet";
import { PaceForm } from "./Announcer";
import { CsvButton } from "./CsvButton";
import type { Verb } from "./EntryForm";
import { EntrySheet } from "./EntrySheet";
import { Lines } from "./Lines";
import { NewEntry } from "./NewEntry";
import { LayOut } from "./Setup";

export type OpenSheet =
  | { name: "menu" | "lines" | "handOver" | "settings" | "layOut" | "morning" }
  | { name: "entry"; verb: Verb; seat: Seat }
  | { name: "amend"; line: number };

interface Props {
  companion: Companion<BloodyInnLedger>;
  /** Standings from the history, which take the place of the ledger's own. */
  corrected: Standing[] | undefined;
  sheet: OpenSheet;
  open(sheet: OpenSheet | null): void;
}

export function LedgerSheets({ companion, corrected, sheet, open }: Props): ReactNode {
  const t = useTranslations("ledger");
  const all = useTranslations();
  const refusalText = useRefusalText();
  const { view, nameOf, record, play } = companion;
  const { book } = view;
  const onClose = (): void => open(null);
  const enter = async (move: LedgerMove): Promise<void> => {
    if (await play(move)) onClose();
  };
  const refusal = companion.refusal && <Notice>{refusalText(companion.refusal)}</Notice>;
  const desk = { ...companion, tableId: record.table.id };
  const playing = book.phase === "evening" || book.phase === "night";

  switch (sheet.name) {
    case "entry":
      return <EntrySheet {...{ desk, onClose }} verb={sheet.verb} seat={sheet.seat} state={refusal} />;
    case "morning":
      return (
        <Sheet title={t("morning.title", { day: book.day })} onClose={onClose} footer={refusal}>
          <NewEntry desk={desk} type="morning" onEntered={onClose} />
        </Sheet>
      );
    case "lines":
      return (
        <Sheet
          large
          title={t("title")}
          onClose={onClose}
          footer={<CsvButton {...{ view, corrected, nameOf }} />}
        >
          <Lines {...{ view, corrected, nameOf }} onAmend={(line) => open({ name: "amend", line })} />
        </Sheet>
      );
    case "amend":
      return <AmendSheet companion={companion} line={sheet.line} onClose={() => open({ name: "lines" })} />;
    case "handOver":
      return <HandOver companion={companion} onClose={onClose} />;
    case "layOut":
      return (
        <Sheet title={t("setup.layOut", { players: book.players.length })} onClose={onClose}>
          <LayOut rules={book.rules} players={book.players.length} />
        </Sheet>
      );
    case "settings":
      return (
        <Sheet title={t("settings")} onClose={onClose} footer={refusal}>
          {playing && (
            <Toggle
              label={t("followTurns")}
              hint={t("followTurnsHint")}
              checked={book.followTurns}
              onChange={(on) => play({ type: "followTurns", on })}
            />
          )}
          <PaceForm turns={book.followTurns} />
          <VoiceSettings />
        </Sheet>
      );
    case "menu":
      return (
        <Sheet title={all("common.menu")} onClose={onClose} footer={refusal}>
          <div className="grid gap-2 *:justify-start">
            <Button icon="settings" onClick={() => open({ name: "settings" })}>
              {t("settings")}
            </Button>
            <Button icon="door" onClick={() => open({ name: "layOut" })}>
              {t("setup.layOut", { players: book.players.length })}
            </Button>
            <LinkButton icon="rules" href="/bloody-inn/rules" target="_blank">
              {all("common.rules")}
            </LinkButton>
            <LinkButton icon="cards" href="/bloody-inn/cards" target="_blank">
              {all("games.bloody-inn.titles.cards")}
            </LinkButton>
            <Button icon="phone" onClick={() => open({ name: "handOver" })}>
              {all("companion.handOver.title")}
            </Button>
            <EditNamesButton companion={companion} />
            <LanguageSwitch look="plain" />
            {playing && (
              <Button icon="stop" onClick={() => enter({ type: "endGame", early: true })}>
                {all("companion.stop.action")}
              </Button>
            )}
          </div>
        </Sheet>
      );
  }
}
