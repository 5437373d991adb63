import account from "./account.json";
import history from "./history.json";
import table from "./table.json";

export const refusals = { ...table, ...account, ...history };
