import type { PrismaClient, Regular } from "@nightkeeper/db";
import { checkName, nameKey, type Refusal, refuse } from "@nightkeeper/engine/core";
import { PLAY_LIMITS } from "@nightkeeper/engine/logged";
import { notFound } from "../../plumbing/not-found";
import { newKey } from "../../plumbing/secrets";
import type { Db } from "../../plumbing/sql";
import type { Directory } from "../directory";
import type { Tasks } from "../tasks";
import { writeHistory } from "../writing";
import { followRegular } from "./follow";
import { formerNamesOf, peopleOf } from "./holders";
import { hasMet } from "./links";

const REMEMBERED = 20;

/** A host's changes to their people. Each can be taken back. */
export class Renaming {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly tasks: Tasks,
  ) {}

  /** A name that someone else has gets a number, as they are two people. Resolves to the name as it now is. */
  rename(ownerId: string, id: string, typed: string): Promise<{ name: string } | Refusal> {
    return this.#change(ownerId, id, async (db, regular, people) => {
      const refusal = checkName(typed, [], PLAY_LIMITS.name);
      if (refusal) return refusal;
      // Whoever has merged "Minjun" into "Minjoon" may still prefer the first spelling, and the two change places.
      const part = people.all.find((each) => each !== regular && each.nameKey === nameKey(typed));
      const swapped = part && people.rootOf(part) === regular ? part : null;
      const name = swapped ? typed : people.freeName(typed, regular);
      if (name === regular.name) return { name };
      if (swapped) await db.regular.update({ where: { id: swapped.id }, data: { nameKey: newKey() } });
      const formerNames = [...formerNamesOf(regular), { name: regular.name, until: Date.now() }].slice(
        -REMEMBERED,
      );
      await db.regular.update({
        where: { id },
        data: { name, nameKey: nameKey(name), formerNames },
      });
      if (swapped)
        await db.regular.update({
          where: { id: swapped.id },
          data: { name: regular.name, nameKey: regular.nameKey },
        });
      await followRegular(db, id, ownerId);
      return { name };
    });
  }

  merge(ownerId: string, id: string, intoId: string): Promise<Refusal | null> {
    return this.#change(ownerId, id, async (db, regular, people) => {
      const chosen = people.byId(intoId);
      if (!chosen) throw notFound();
      const [from, into] = [people.rootOf(regular), people.rootOf(chosen)];
      if (from === into) return null;
      if (from.userId && into.userId && from.userId !== into.userId) return refuse("linkedApart");
      const broughtLink = from.userId !== null && into.userId === null;
      if ((await hasMet(db, from, into)) || (broughtLink && (await hasMet(db, into, from))))
        return refuse("sameMatch");
      await db.regular.update({
        where: { id: from.id },
        data: { mergedInto: into.id, userId: null, broughtLink, claimKey: newKey() },
      });
      if (broughtLink) {
        await db.regular.update({
          where: { id: into.id },
          data: { userId: from.userId, claimKey: newKey() },
        });
        await followRegular(db, into.id, ownerId);
      }
      await followRegular(db, from.id, ownerId);
      return null;
    });
  }

  /** Gives a merged name its own matches back, with those that have been entered under it since. */
  unmerge(ownerId: string, id: string): Promise<void> {
    return this.#change(ownerId, id, async (db, regular, people) => {
      if (!regular.mergedInto) return;
      const root = people.rootOf(regular);
      const userId = regular.broughtLink ? root.userId : null;
      await db.regular.update({ where: { id }, data: { mergedInto: null, broughtLink: null, userId } });
      if (userId) await db.regular.update({ where: { id: root.id }, data: { userId: null } });
      await followRegular(db, root.id, ownerId);
    });
  }

  async #change<Outcome>(
    ownerId: string,
    id: string,
    change: (db: Db, regular: Regular, people: Directory<Regular>) => Promise<Outcome>,
  ): Promise<Outcome> {
    // A change goes by where the seats are, so an earlier one must have reached them all.
    await this.tasks.finishChangesOf(ownerId);
    const outcome = await writeHistory(this.prisma, async (db) => {
      const people = await peopleOf(db, ownerId);
      const regular = people.byId(id);
      if (!regular) throw notFound();
      return change(db, regular, people);
    });
    await this.tasks.finishChangesOf(ownerId);
    return outcome;
  }
}
