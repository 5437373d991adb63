// Writes until it is killed, each way that the app does, and prints every id once it has been acknowledged.
import { openDatabase } from "../index";

const database = await openDatabase({ dataDir: process.argv[2] });
const { prisma } = database;
const WAYS = [
  (id, name) => prisma.user.create({ data: { id, name } }),
  (id, name) => prisma.$transaction((db) => db.user.create({ data: { id, name } })),
  (id, name) =>
    database.prepared({ name: "add", text: `INSERT INTO "User" (id, name) VALUES ($1, $2)` }, [id, name]),
];
for (let number = 0; ; number++) {
  // Large enough for the log to need new files.
  await WAYS[number % 3](String(number), crypto.getRandomValues(Buffer.alloc(60_000)).toString("base64"));
  console.log(number);
  if (number === 20) await database.upkeep(() => true);
}
