/** Sends the next piece of an answer's JSON, and resolves when there is room for more. */
export type Write = (text: string) => Promise<void>;

type Lists = Record<string, AsyncIterable<unknown[]>>;
type Gathered<Of extends Lists> = {
  [Name in keyof Of]: Of[Name] extends AsyncIterable<infer List> ? List : never;
};

/**
 * An object whose long lists come a batch at a time. With `write` it is sent as it is read and never
 * held whole, and the lists that are returned are empty.
 */
export async function longAnswer<Head extends object, Of extends Lists>(
  head: Head,
  lists: Of,
  write: Write | undefined,
): Promise<Head & Gathered<Of>> {
  const gathered: Record<string, unknown[]> = {};
  await write?.(JSON.stringify(head).slice(0, -1));
  for (const [name, batches] of Object.entries(lists)) {
    const items: unknown[] = [];
    let comma = "";
    await write?.(`,${JSON.stringify(name)}:[`);
    for await (const batch of batches) {
      if (!write) items.push(...batch);
      else if (batch.length > 0) {
        await write(comma + JSON.stringify(batch).slice(1, -1));
        comma = ",";
      }
    }
    await write?.("]");
    gathered[name] = items;
  }
  await write?.("}");
  // `Object.entries` forgets which list has which name.
  return { ...head, ...(gathered as Gathered<Of>) };
}
