import { reasonOf, StartupError } from "./errors";

/** Where a database is, without its password. */
export function describeDatabaseUrl(url: string): string {
  const { host, pathname } = new URL(url);
  return `${host}${pathname}`;
}

/** The address as the driver is given it, with `schema` as the only place where names are looked for. */
export function driverUrl(given: string, schema?: string): string {
  const url = new URL(given);
  const { searchParams } = url;
  const path = schema && `"${schema.replaceAll('"', '""')}"`.replace(/[\\\s]/g, "\\$&");
  // Prisma's adapter sends instants without an offset, so the session must read them as UTC. The last setting wins.
  const options = [searchParams.get("options"), "-c TimeZone=UTC", path && `-c search_path=${path}`];
  searchParams.set("options", options.filter(Boolean).join(" "));
  // The driver reads these as `verify-full` anyway, with a warning of many lines.
  if (
    /^(prefer|require|verify-ca)$/.test(searchParams.get("sslmode") ?? "") &&
    !searchParams.has("uselibpqcompat")
  )
    searchParams.set("sslmode", "verify-full");
  return url.href;
}

export function cannotUse(url: string, error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  const reason = reasonOf(error);
  const advice = /certificate|altnames/i.test(reason)
    ? "Its certificate is checked even with sslmode=require. In DATABASE_URL, add sslrootcert=/path/to/ca.pem, or use sslmode=no-verify to encrypt without the check."
    : "Check DATABASE_URL.";
  return new StartupError(`Cannot use the database at ${describeDatabaseUrl(url)} (${reason}). ${advice}`);
}
