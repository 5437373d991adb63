import { history } from "./history";
import { ledger } from "./ledger";
import { innLive, lastNightLive } from "./live";
import { narrator } from "./narrator";

export const TOURS = { narrator, ledger, "last-night-live": lastNightLive, "inn-live": innLive, history };
