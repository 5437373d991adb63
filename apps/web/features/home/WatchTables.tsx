import { queries, queryClient } from "@/network/rpc";
import { useSocket } from "@/network/useSocket";

/** Keeps the list of tables up to date, in a tab in the background too. */
export function WatchTables(): null {
  useSocket((client) =>
    client.tables.watch.subscribe(undefined, {
      onData: (tables) => queryClient.setQueryData(queries.tables.mine.queryKey(), tables),
    }),
  );
  return null;
}
