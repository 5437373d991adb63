import type { PrismaClient } from "@nightkeeper/db";
import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { type Pad, PLAY_LIMITS } from "@nightkeeper/engine/logged";
import { portrait } from "@nightkeeper/table";
import { z } from "zod";
import { narratedScreen } from "../narration/screen";
import type { Bus } from "../plumbing/bus";
import { notFound } from "../plumbing/not-found";
import type { Rates } from "../plumbing/rates";
import { WakeUps } from "../plumbing/wake-ups";
import { offerOf, type Speaker, speakerIn } from "../tables/companion/mirrors";
import { type Asker, newCode, readCode } from "../tables/store/codes";
import { ownId } from "./entering";
import { label, sheet, wonBy } from "./play-log";

const { max } = PLAY_LIMITS.players;

const scorePad = z.object({
  title: label,
  wonBy,
  players: z.array(z.object({ name: label, portrait })).max(max),
  rows: sheet,
  first: z.int().min(0).max(max).nullable(),
  outcomes: z
    .array(z.object({ place: z.int().min(1).max(max), won: z.boolean() }))
    .max(max)
    .nullable(),
}) satisfies z.ZodType<Pad>;

export const pad = z.union([scorePad, narratedScreen]);

const PADS_A_PERSON = 20;

/** Passes a device's score pad, or its narrated game, to the screens that mirror it. The device has the only copy that counts. */
export class Pads {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
    private readonly rates: Rates,
  ) {}

  /** A device keeps its code from game to game. With no pad, the code ends. */
  async show(
    ownerId: string,
    device: string,
    shown: z.infer<typeof pad> | null,
  ): Promise<{ code: string | null; speaker?: Speaker }> {
    const id = ownId(ownerId, device);
    const data = shown && { pad: shown, heardAt: new Date() };
    const row =
      data &&
      (await this.prisma.pad.upsert({
        where: { id },
        create: { id, ownerId, code: newCode(), ...data },
        update: data,
      }));
    const oldest = await this.prisma.pad.findMany({
      where: { ownerId },
      orderBy: { heardAt: "desc" },
      skip: PADS_A_PERSON,
      select: { id: true },
    });
    const gone = [...oldest.map((each) => each.id), ...(row ? [] : [id])];
    if (gone.length > 0) await this.prisma.pad.deleteMany({ where: { id: { in: gone } } });
    await this.bus.announce(id);
    const speaker = speakerIn(row, Date.now());
    return { code: row?.code ?? null, ...(speaker && { speaker }) };
  }

  /** Whether this screen's offer is the one that stands. The device learns of it with its next `show`. */
  async offerToSpeak(code: string, tab: string, asker: Asker): Promise<boolean> {
    const found = await this.find(code, asker);
    if ("refused" in found) throw notFound();
    const { free, data } = offerOf(tab, Date.now());
    return (await this.prisma.pad.updateMany({ where: { id: found.id, OR: free }, data })).count > 0;
  }

  async find(typed: string, { userId, address }: Asker): Promise<{ id: string; code: string } | Refusal> {
    // Counted apart from tables' codes, as the join page tries each kind in turn.
    const keys = { wrongCodesAnAddress: `pad ${address}`, ...(userId && { wrongCodes: `pad ${userId}` }) };
    const found = await this.rates.attempt(keys, () =>
      this.prisma.pad.findUnique({ where: { code: readCode(typed) }, select: { id: true, code: true } }),
    );
    return found === "tooFast" ? this.rates.tooFast(keys) : (found ?? refuse("noSuchCode"));
  }

  async *watch(
    code: string,
    asker: Asker,
    signal: AbortSignal | undefined,
  ): AsyncGenerator<z.infer<typeof pad>> {
    const found = await this.find(code, asker);
    if ("refused" in found) throw notFound();
    const wakeUps = new WakeUps((wake) => this.bus.on(found.id, wake), signal);
    try {
      while (await wakeUps.next()) {
        const row = await this.prisma.pad.findUnique({ where: found });
        if (!row) throw notFound();
        yield pad.parse(row.pad);
      }
    } finally {
      wakeUps.stop();
    }
  }
}
