import account from "./account.json";
import bloodyInn from "./bloody-inn.json";
import history from "./history.json";
import lastNight from "./last-night.json";
import table from "./table.json";

export const refusals = { ...table, ...lastNight, ...bloodyInn, ...account, ...history };
