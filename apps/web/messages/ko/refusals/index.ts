import account from "./account.json" with { type: "json" };
import history from "./history.json" with { type: "json" };
import narration from "./narration.json" with { type: "json" };
import table from "./table.json" with { type: "json" };

export const refusals = { ...table, ...account, ...history, ...narration };
