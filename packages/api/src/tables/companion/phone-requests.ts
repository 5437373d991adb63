import type { PrismaClient } from "@nightkeeper/db";
import { type Refusal, refuse } from "@nightkeeper/engine/core";
import type { Clock } from "@nightkeeper/engine/narrator";
import type { Bus } from "../../plumbing/bus";
import type { Rates } from "../../plumbing/rates";
import { WakeUps } from "../../plumbing/wake-ups";
import type { Asker } from "../store/codes";
import { asJson, moduleOf, stateOf } from "../store/rows";
import { type DeviceAccess, type RequestInput, refusal as refusalSchema } from "./inputs";
import type { Mirrors, Speaker } from "./mirrors";
import { type SharedTables, seatOf } from "./shared-table";
import { inboxTopic } from "./topics";

/** `unanswered`: the facilitator's device has the request, and has not said what became of it. Ask again. */
export type RequestOutcome = "entered" | "unanswered" | Refusal;

export interface TakenRequest {
  id: string;
  move: unknown;
  /** Its sender has waited so long that they may have had it entered by hand. */
  late: boolean;
}

export interface Inbox {
  hasRequests: boolean;
  speaker: Speaker | null;
}

/** How long a request waits for the facilitator's device to take it. */
const ARRIVAL_MS = 5000;
const LATE_MS = 15_000;

const UNANSWERED = { in: ["waiting", "taken"] };
const NOT_ARRIVED = { status: "answered", refusal: asJson(refuse("didNotArrive")) };

/**
 * Carries entries from players' phones to the facilitator's device, which alone makes them. A request goes from
 * `waiting` either to `taken` or to being given up, and never both, so "it did not arrive" is always true.
 */
export class PhoneRequests {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly tables: SharedTables,
    private readonly mirrors: Mirrors,
    private readonly bus: Bus,
    private readonly rates: Rates,
    private readonly clock: Clock,
  ) {}

  /** Safe to repeat. With `again` it only asks after the request, and gives it up if it has not come. */
  async send(person: Asker & { userId: string }, input: RequestInput): Promise<RequestOutcome> {
    const table = await this.tables.byCode(input.code, person);
    const { row, phones } = table;
    const [tableId, id] = [row.id, input.id];
    if ((await this.prisma.phoneRequest.count({ where: { tableId, id } })) === 0) {
      if (!(await this.rates.allow("phoneRequests", person.userId))) return refuse("tooFast");
      const seat = seatOf(table, person.userId);
      const asked = moduleOf(row).move.safeParse(input.move);
      if (!asked.success) return refuse("malformed");
      const move = seat === null ? null : phones.request(stateOf(row), seat, asked.data);
      if (seat === null || !move) return refuse("notYourSeat");
      const seerId = phones.looks?.(move) ? person.userId : null;
      const standing = input.again ? NOT_ARRIVED : { status: "waiting" };
      await this.prisma.phoneRequest.createMany({
        data: {
          tableId,
          id,
          seat,
          seerId,
          move: asJson(move),
          sentAt: new Date(this.clock.now()),
          ...standing,
        },
        skipDuplicates: true,
      });
    }
    return this.#awaitAnswer(tableId, id);
  }

  /** Tells the facilitator's device when there is something to take, and which screen offers to speak. */
  async *inbox(access: DeviceAccess, signal: AbortSignal | undefined): AsyncGenerator<Inbox> {
    const tableId = access.id;
    const changes = new WakeUps((wake) => this.bus.on(inboxTopic(tableId), wake), signal);
    try {
      while (await changes.next()) {
        await this.tables.checkDevice(access);
        const open = await this.prisma.phoneRequest.count({ where: { tableId, status: UNANSWERED } });
        yield { hasRequests: open > 0, speaker: await this.mirrors.speakerOf(tableId) };
      }
    } finally {
      changes.stop();
    }
  }

  /** Oldest first. A request is given out until it is answered, as the device may not have got it. */
  async take(access: DeviceAccess): Promise<TakenRequest[]> {
    await this.tables.checkDevice(access);
    const { phoneRequest } = this.prisma;
    const tableId = access.id;
    await phoneRequest.updateMany({ where: { tableId, status: "waiting" }, data: { status: "taken" } });
    const taken = await phoneRequest.findMany({
      where: { tableId, status: "taken" },
      orderBy: { sentAt: "asc" },
    });
    const now = this.clock.now();
    return taken.map(({ id, move, sentAt }) => ({ id, move, late: now - sentAt.getTime() > LATE_MS }));
  }

  async answer(access: DeviceAccess, id: string, refusal: Refusal | null): Promise<void> {
    await this.tables.checkDevice(access);
    await this.prisma.phoneRequest.updateMany({
      where: { tableId: access.id, id, status: "taken" },
      data: { status: "answered", ...(refusal && { refusal: asJson(refusal) }) },
    });
    await this.bus.announce(`${access.id}.${id}`);
  }

  async #awaitAnswer(tableId: string, id: string): Promise<RequestOutcome> {
    const patience = new AbortController();
    const cancel = this.clock.after(ARRIVAL_MS, () => patience.abort());
    const answers = new WakeUps((wake) => this.bus.on(`${tableId}.${id}`, wake), patience.signal);
    try {
      await this.bus.announce(inboxTopic(tableId));
      while (await answers.next()) {
        const outcome = await this.#outcomeOf(tableId, id);
        if (outcome !== "unanswered") return outcome;
      }
      await this.prisma.phoneRequest.updateMany({
        where: { tableId, id, status: "waiting" },
        data: NOT_ARRIVED,
      });
      return await this.#outcomeOf(tableId, id);
    } finally {
      cancel();
      answers.stop();
    }
  }

  async #outcomeOf(tableId: string, id: string): Promise<RequestOutcome> {
    const request = await this.prisma.phoneRequest.findUnique({ where: { tableId_id: { tableId, id } } });
    if (request?.status === "answered") return refusalSchema.safeParse(request.refusal).data ?? "entered";
    // The device's answer can be lost where its entry was not.
    return (await this.prisma.move.count({ where: { tableId, id } })) > 0 ? "entered" : "unanswered";
  }
}
