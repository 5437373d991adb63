import { account } from "./account";
import { anyGame } from "./any-game";
import { connection } from "./connection";
import { history } from "./history";
import { joined } from "./joined";
import { ledger } from "./ledger";
import { innLive, lastNightLive } from "./live";
import { mafia } from "./mafia";
import { narrator } from "./narrator";
import { scripts } from "./scripts";
import { slowPlay } from "./slow-play";
import { table } from "./table";

export const TOURS = {
  narrator,
  ledger,
  joined,
  "last-night-live": lastNightLive,
  "inn-live": innLive,
  mafia,
  scripts,
  table,
  "slow-play": slowPlay,
  connection,
  history,
  "any-game": anyGame,
  account,
};
