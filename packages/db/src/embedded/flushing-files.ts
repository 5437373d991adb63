import { fsyncSync } from "node:fs";
import { basename, dirname } from "node:path";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { flushFolder } from "../flush";

/** The part of Emscripten's file system that is changed here. A folder's stream has no descriptor. */
interface Emscripten {
  FS: { ErrnoError: new (errno: number) => Error };
  NODEFS: {
    realPath(node: unknown): string;
    stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
  };
}

/** EIO, as Emscripten numbers it. */
const WRITE_FAILED = 29;

function addFlushing({ FS, NODEFS }: Emscripten): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    try {
      const path = NODEFS.realPath(node);
      if (nfd === undefined) flushFolder(path);
      else {
        fsyncSync(nfd);
        // PostgreSQL flushes the names of its log files, and trusts the file system with those of new tables.
        if (basename(dirname(path)) !== "pg_wal") flushFolder(dirname(path));
      }
      return 0;
    } catch {
      throw new FS.ErrnoError(WRITE_FAILED);
    }
  };
}

/** PGlite's files on disk, with the `fsync` that its own silently skips. */
export class FlushingFiles extends NodeFS {
  override async init(...given: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...given);
    // PGlite's types leave out these insides of Emscripten's. `power-cut.test.ts` fails if they move.
    emscriptenOpts.preRun?.push((module) => addFlushing(module as unknown as Emscripten));
    return { emscriptenOpts };
  }
}
