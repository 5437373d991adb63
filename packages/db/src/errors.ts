/** A reason not to start that the person at the terminal can act on. Its message is one line. */
export class StartupError extends Error {
  override name = "StartupError";
}

export class FolderInUse extends StartupError {}

export function reasonOf(error: unknown): string {
  // A host with several addresses fails with an AggregateError, whose own message is empty.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").trim();
}
