import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { createRandom, playOut, sum } from "@nightkeeper/engine/core";
import { DIGITAL, MODULES } from "@nightkeeper/engine/registry";
import { describe, expect, test } from "vitest";
import { newKey } from "./plumbing/secrets";
import { stateOf } from "./tables/store/rows";
import { Phone, testSite } from "./testing/party";
import { PASSWORD } from "./testing/people";

// Each fixture is what a release stored. They are never rewritten: a new format adds one.
const FOLDER = fileURLToPath(new URL("../fixtures/", import.meta.url));
const FORMATS = readdirSync(FOLDER).flatMap((name) => name.match(/^(.*)\.nkbackup$/)?.[1] ?? []);

describe.each(FORMATS.flatMap((format) => DATABASE_KINDS.map((kind) => [format, kind])))(
  "%s on the %s database",
  (format, kind) => {
    const site = testSite(kind, `${FOLDER}${format}.nkbackup`);
    const exported = readFileSync(`${FOLDER}${format}.history`, "utf8");
    const owner = async () => (await site.services.accounts.verify("Ari", PASSWORD, "")).id;
    const tables = (finished) =>
      site.prisma.gameTable.findMany({
        where: { finishedAt: finished ? { not: null } : null },
        orderBy: { module: "asc" },
      });

    test("its account signs in, and its history reads as it was exported then", async () => {
      expect((await site.as(await owner()).history.export()).matches).toMatchObject(
        JSON.parse(exported).matches,
      );
      expect(await (await site.guest()).api.history.import({ contents: exported })).toEqual({
        added: JSON.parse(exported).matches.length,
        known: 0,
      });
    });

    test("its matches count in the statistics of all games, and on their nights", async () => {
      const api = site.as(await owner());
      const own = JSON.parse(exported).matches.filter(
        ({ kind, players }) => !/bots|abandoned/.test(kind) && players.some(({ you }) => you),
      );
      const { plays, nights, rivals } = await api.history.overview({});
      const contested = own.filter(({ players }) => players.length > 1);
      const chances = contested.map(
        ({ players }) => players.filter(({ won }) => won).length / players.length,
      );
      expect([plays, sum(Object.values(nights)), rivals.expected]).toEqual([
        own.length,
        own.length,
        expect.closeTo(sum(chances)),
      ]);
      expect(contested.length).toBeGreaterThan(0);
    });

    test("a finished match of each kind opens and replays", async () => {
      const finished = await tables(true);
      expect(new Set(finished.map(({ module }) => module)).size).toBe(5);
      for (const table of finished) {
        const { rules } = MODULES[table.module];
        expect(rules.result(stateOf(table)).standings).toEqual(table.result.standings);
        expect((await site.as(await owner()).history.replay(table)).entries).toHaveLength(table.seq);
      }
    });

    test("an unfinished match of each kind goes on", async () => {
      const unfinished = await tables(false);
      expect(unfinished).toHaveLength(4);
      for (const table of unfinished) {
        const { rules } = MODULES[table.module];
        const random = createRandom("3".repeat(32));
        if (table.module in DIGITAL) {
          const phone = await new Phone(site, await owner(), { table: table.id }).connect();
          expect(await phone.move(rules.randomMove(phone.view, 0, random))).toBeUndefined();
          const state = stateOf(table);
          playOut(rules, state, (view, seat) => rules.randomMove(view, seat, random));
          expect(rules.result(state)).not.toBeNull();
        } else {
          const api = site.as(await owner());
          const device = newKey();
          const whole = await api.companion.takeOver({ id: table.id, device });
          const undo = {
            id: newKey(),
            prompt: rules.prompts(whole.state)[0].id,
            at: Date.now(),
            move: { type: "undo" },
          };
          expect(
            await api.companion.sync({
              table: whole.table,
              device,
              names: whole.names,
              after: table.seq,
              moves: [undo],
            }),
          ).toMatchObject({ status: "stored", seq: table.seq + 1 });
        }
      }
    });
  },
);
