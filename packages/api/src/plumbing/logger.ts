import { pino } from "pino";

/** One JSON object a line, on standard error. */
export const logger = pino({ base: { pid: process.pid } }, process.stderr);

/** An error's message can quote the row or the move that it failed on, so only its kind and place are logged. */
export function logFailure(
  event: string,
  error: unknown,
  about: { table?: string; procedure?: string | undefined } = {},
): void {
  const {
    name,
    code,
    meta,
    stack = "",
  } = Object(error) as Partial<Error> & {
    code?: unknown;
    meta?: { driverAdapterError?: { cause?: { originalCode?: string } } };
  };
  const frames = stack.split("\n").filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line));
  const sqlState = meta?.driverAdapterError?.cause?.originalCode;
  logger.error(
    { ...about, error: name, code, sqlState, at: frames.slice(0, 4).map((line) => line.slice(7)) },
    event,
  );
}
