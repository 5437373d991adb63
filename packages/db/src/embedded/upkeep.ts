import { join } from "node:path";
import type { InTurn } from "../connection";
import { flushFile } from "../flush";
import type { EmbeddedDatabase } from "./database";

// PGlite runs no autovacuum and no timed checkpoint. Every table waits for each statement here,
// so while people play, only those that are known to be short are run.

const MB = 2 ** 20;
/** A vacuum reads each page with a dead row, and then every index whole. */
const SHORT_VACUUM = { deadRows: 5000, indexBytes: 8 * MB };
const LOG_BETWEEN_CHECKPOINTS = { playing: 16 * MB, idle: MB };
/** A row's header and its index entries, which its own size leaves out. */
const ROW_OVERHEAD = 200;

interface Usage {
  name: string;
  rows: number;
  dead: number;
  changed: number;
  bytes: number;
  indexBytes: number;
}

const USAGE = `
  SELECT quote_ident(s.relname) AS name, greatest(c.reltuples, 0)::float8 AS rows, n_dead_tup::float8 AS dead,
    n_mod_since_analyze::float8 AS changed, pg_total_relation_size(relid)::float8 AS bytes, pg_indexes_size(relid)::float8 AS "indexBytes"
  FROM pg_stat_user_tables s JOIN pg_class c ON c.oid = relid`;

const LOG_SINCE_CHECKPOINT = `SELECT (pg_current_wal_lsn() - redo_lsn)::float8 AS bytes FROM pg_control_checkpoint()`;

const DATA_FILES = `
  SELECT pg_relation_filepath(oid) AS path FROM pg_class WHERE relkind IN ('r', 'i', 't') AND pg_relation_size(oid) > ${MB}`;

export class Upkeep {
  /** Tables that may have room to give back. A crash forgets the counts of dead rows, so at first all may. */
  #unweighed: Set<string> | undefined;

  constructor(private readonly database: EmbeddedDatabase) {}

  async run(isIdle: () => boolean, inTurn: InTurn): Promise<void> {
    const script = (sql: string): Promise<unknown> => inTurn(() => this.database.script(sql));
    const tables = await this.database.rows<Usage>(USAGE);
    this.#unweighed ??= new Set(tables.map(({ name }) => name));
    for (const { name, rows, dead, changed, bytes, indexBytes } of tables) {
      const isShort = dead < SHORT_VACUUM.deadRows && indexBytes < SHORT_VACUUM.indexBytes;
      // A live table's one row is rewritten whole at every move, so few dead rows can be many bytes.
      if (dead > 50 + rows / 20 && (isShort || isIdle())) {
        await script(`VACUUM ${name}`);
        this.#unweighed.add(name);
      }
      if (changed > 50 + rows / 10) await script(`ANALYZE ${name}`);
      if (isIdle() && this.#unweighed.delete(name) && bytes > MB) await this.#shrink(name, bytes);
    }
    const [log] = await this.database.rows<{ bytes: number }>(LOG_SINCE_CHECKPOINT);
    if (!log || log.bytes <= LOG_BETWEEN_CHECKPOINTS[isIdle() ? "idle" : "playing"]) return;
    await this.#flushLargeFiles();
    await script("CHECKPOINT");
  }

  /** A vacuum only makes room for new rows. A table that is mostly room is written out again. */
  async #shrink(name: string, bytes: number): Promise<void> {
    const [needed] = await this.database.rows<{ bytes: number }>(
      `SELECT coalesce(sum(pg_column_size(t.*) + ${ROW_OVERHEAD}), 0)::float8 AS bytes FROM ${name} t`,
    );
    if (!needed || bytes < needed.bytes * 1.5 + MB / 2) return;
    await this.database.script(`VACUUM (FULL, ANALYZE) ${name}`);
  }

  /** Flushed from here first, they cost a checkpoint little. */
  async #flushLargeFiles(): Promise<void> {
    for (const { path } of await this.database.rows<{ path: string }>(DATA_FILES))
      await flushFile(join(this.database.folder, path));
  }
}
