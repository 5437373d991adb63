import type { DigitalDefinition, GameDefinition, ModuleDefinition } from "../../core";
import { type BloodyInn, bloodyInn } from "./digital/rules";
import { type Details, details, digitalHistory, ledgerHistory, scoreSheetHistory } from "./history";
import { ledgerPhones } from "./ledger/phones";
import { type BloodyInnLedger, bloodyInnLedger } from "./ledger/rules";
import { PLAYERS } from "./rule-sets";
import { innMove, innOptions, ledgerMove, ledgerOptions, scoreSheetMove } from "./schemas";
import { type BloodyInnScoreSheet, bloodyInnScoreSheet } from "./score-sheet";

const ledger: ModuleDefinition<BloodyInnLedger, Details> = {
  rules: bloodyInnLedger,
  options: ledgerOptions,
  move: ledgerMove,
  history: ledgerHistory,
  phones: ledgerPhones,
};

const scoreSheet: ModuleDefinition<BloodyInnScoreSheet, Details> = {
  rules: bloodyInnScoreSheet,
  options: innOptions,
  move: scoreSheetMove,
  history: scoreSheetHistory,
};

const digital: DigitalDefinition<BloodyInn, Details> = {
  rules: bloodyInn,
  options: innOptions,
  move: innMove,
  history: digitalHistory,
};

export const definition = {
  id: "bloody-inn",
  title: "The Bloody Inn",
  boardGameGeekId: 180593,
  players: PLAYERS,
  details,
  companions: { "bloody-inn/ledger": ledger, "bloody-inn/score-sheet": scoreSheet },
  digital: { "bloody-inn/digital": digital },
} satisfies GameDefinition<"bloody-inn", Details>;
