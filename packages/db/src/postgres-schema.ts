import pg from "pg";
import { cannotUse, driverUrl } from "./postgres-url";

/** The last migration of version 0.1.0, which ignored `?schema=` and kept its tables in `public`. */
const LAST_TO_IGNORE = "20261225092602_accounts_and_history";
const STANDS_FOR = "standsForSchema";

/** Such a site goes on in `public`, or its data would seem to be gone. It is marked, as migrating hides its age. */
async function staysInPublic(client: pg.Client, schema: string): Promise<boolean> {
  const { rows } = await client.query(
    `SELECT to_regclass(quote_ident($1) || '."SiteValue"') IS NULL AS unused,
       (SELECT has_table_privilege(oid, 'INSERT') FROM pg_class WHERE relname = 'SiteValue' AND relnamespace = to_regnamespace('public')) AS older`,
    [schema],
  );
  if (!rows[0].unused || !rows[0].older) return false;
  await client.query(
    `INSERT INTO public."SiteValue" SELECT $1, $2 FROM public._prisma_migrations HAVING max(migration_name) <= $3 ON CONFLICT DO NOTHING`,
    [STANDS_FOR, schema, LAST_TO_IGNORE],
  );
  const marks = await client.query(`SELECT FROM public."SiteValue" WHERE key = $1 AND value = $2`, [
    STANDS_FOR,
    schema,
  ]);
  return marks.rows.length > 0;
}

async function choose(client: pg.Client, named: string | null): Promise<string> {
  if (!named) {
    // Where the tables are already, or else where the role would make them.
    const { rows } = await client.query(
      `SELECT coalesce((SELECT nspname FROM pg_namespace n JOIN pg_class c ON relnamespace = n.oid WHERE c.oid = to_regclass('"SiteValue"') AND has_table_privilege(c.oid, 'INSERT')), current_schema(), 'public')::text AS name`,
    );
    return rows[0].name;
  }
  if (await staysInPublic(client, named)) return "public";
  // `IF NOT EXISTS` would need the right to create one, even where it is there.
  const found = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [named]);
  if (found.rows.length === 0) await client.query(`CREATE SCHEMA ${client.escapeIdentifier(named)}`);
  return named;
}

/** The schema that holds the site's tables, and an address whose connections use it. */
export async function locateSchema(given: string): Promise<{ schema: string; url: string }> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({ connectionString: driverUrl(given), connectionTimeoutMillis: 5000 });
    await client.on("error", () => {}).connect();
    const schema = await choose(client, new URL(given).searchParams.get("schema"));
    return { schema, url: driverUrl(given, schema) };
  } catch (error) {
    throw cannotUse(given, error);
  } finally {
    await client?.end();
  }
}
