import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { describe, expect, test, vi } from "vitest";
import { party, testSite } from "../testing/party";
import { matchesOf } from "../testing/people";

// One deal in some thousands lets a player who only passes beat the bot.
vi.mock("../plumbing/secrets", async (original) => ({
  ...(await original()),
  newSeed: () => "7".repeat(32),
}));

describe.each(DATABASE_KINDS)("a rated match that someone leaves, on the %s database", (kind) => {
  const site = testSite(kind);

  test("stays rated, with the leaver last though their bot wins, and their score stands", async () => {
    const table = await party(site, 2, { module: "bloody-inn/digital", timer: "none" });
    const [ari, bo] = table.phones;
    await table.start();
    await bo.command({ type: "leave" });
    const askedAtNight = () =>
      ari.view.phase === "night" && ari.game.prompts.some(({ optional }) => !optional);
    while (ari.room.stage !== "over") {
      await table.playUntil(() => askedAtNight() || ari.room.stage === "over");
      if (askedAtNight()) await ari.move({ type: "pass" });
    }
    const [match] = await matchesOf(bo);
    expect(match).toMatchObject({ kind: "people", rated: "site" });
    expect(match.players.map(({ place, facts }) => [place, facts.replaced])).toEqual([
      [2, undefined],
      [1, 1],
    ]);
    const placings = await site.prisma.placing.findMany({
      where: { matchId: match.id },
      orderBy: { seat: "asc" },
    });
    expect(placings.map(({ mu, priorMu }) => Math.sign(mu - priorMu))).toEqual([1, -1]);
    expect(bo.room.you.ratedLast).toBe(true);
  });
});
