// boardgame.io's server on PostgreSQL, as a process of its own.
import { requireRival, rivalGame } from "./game";

const { Server } = requireRival("boardgame.io/server") as typeof import("boardgame.io/server");
const { PostgresStore } = requireRival("bgio-postgres") as typeof import("bgio-postgres");

const server = Server({
  games: [rivalGame],
  origins: [],
  db: new PostgresStore(process.env.DATABASE_URL ?? "", { logging: false }),
});
// Its port goes straight to `listen`, which is the only way to keep it on the loopback address.
// @ts-expect-error Its types allow only a number.
await server.run({ port: { port: Number(process.env.PORT), host: "127.0.0.1" } });
console.log("ready");
