import type { PrismaClient } from "@nightkeeper/db";
import type { PhoneRules, Seat } from "@nightkeeper/engine/core";
import { COMPANIONS, type CompanionId, isCompanionId } from "@nightkeeper/engine/registry";
import { TRPCError } from "@trpc/server";
import { notFound } from "../../plumbing/not-found";
import type { Rates } from "../../plumbing/rates";
import { keysMatch } from "../../plumbing/secrets";
import { type Asker, findByCode } from "../store/codes";
import type { Corrections } from "../store/corrections";
import type { NameLinks } from "../store/name-links";
import { type TableWithSeats, WITH_SEATS } from "../store/rows";
import type { DeviceAccess } from "./inputs";

/** A companion table that phones and screens can join, as it stands. */
export interface SharedTable {
  row: TableWithSeats & { module: CompanionId; ownerId: string };
  phones: PhoneRules;
  names: string[];
  /** By seat, the user who has taken its name. */
  holders: (string | null)[];
}

export function seatOf({ holders }: SharedTable, userId: string): Seat | null {
  const seat = holders.indexOf(userId);
  return seat < 0 ? null : seat;
}

/** The two ways in: the table's code, and the secret of the device that runs it. */
export class SharedTables {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly corrections: Corrections,
    private readonly links: NameLinks,
    private readonly rates: Rates,
  ) {}

  /** Null for a table that is gone, or whose owner is. */
  async read(id: string): Promise<SharedTable | null> {
    const row = await this.prisma.gameTable.findUnique({ where: { id }, include: WITH_SEATS });
    if (!row?.ownerId || !isCompanionId(row.module)) return null;
    const { phones } = COMPANIONS[row.module];
    if (!phones) return null;
    const names = await this.corrections.namesOf(row);
    const holders = await this.links.holdersOf({ ownerId: row.ownerId, names, createdAt: row.createdAt });
    return { row: { ...row, module: row.module, ownerId: row.ownerId }, phones, names, holders };
  }

  async byCode(typed: string, asker: Asker): Promise<SharedTable> {
    const found = await findByCode(this.prisma, this.rates, typed, asker);
    if (found === "tooFast") throw new TRPCError({ code: "TOO_MANY_REQUESTS" });
    const table = found && (await this.read(found.id));
    if (!table) throw notFound();
    return table;
  }

  /** The seats whose secrets this person has asked to see, by requests that were entered. */
  async seatsSeenBy(tableId: string, seerId: string): Promise<Seat[]> {
    const asked = await this.prisma.phoneRequest.findMany({
      where: { tableId, seerId },
      select: { id: true, seat: true },
    });
    if (asked.length === 0) return [];
    const entered = await this.prisma.move.findMany({
      where: { tableId, id: { in: asked.map(({ id }) => id) } },
      select: { id: true },
    });
    return asked.filter(({ id }) => entered.some((move) => move.id === id)).map(({ seat }) => seat);
  }

  /** Throws unless this device is the table's writer. */
  async checkDevice({ id, device }: DeviceAccess): Promise<void> {
    const row = await this.prisma.gameTable.findUnique({ where: { id }, select: { device: true } });
    if (!keysMatch(device, row?.device ?? null)) throw notFound();
  }

  async byDevice(access: DeviceAccess): Promise<SharedTable> {
    const table = await this.read(access.id);
    if (!table || !keysMatch(access.device, table.row.device)) throw notFound();
    return table;
  }
}
