import { type BackupProgress, type Database, reasonOf, StartupError, writeBackup } from "@nightkeeper/db";
import { Accounts } from "../accounts/accounts";
import { Bus } from "../plumbing/bus";
import { Rates } from "../plumbing/rates";

export type Operation =
  { type: "backup"; file: string } | { type: "reset-password"; name: string } | { type: "accounts" };

/** What the person who runs a site can do from its command line. Returns what to tell them. */
export async function perform(
  database: Database,
  operation: Operation,
  onProgress?: BackupProgress,
): Promise<string> {
  const { prisma } = database;
  switch (operation.type) {
    case "backup": {
      const rows = await database
        .snapshot((session) => writeBackup(session, operation.file, onProgress))
        .catch((error) => {
          if (error instanceof StartupError) throw error;
          throw new StartupError(`Cannot write ${operation.file} (${reasonOf(error)}).`);
        });
      return `Backed up ${rows} rows to ${operation.file}`;
    }
    case "accounts": {
      const users = await prisma.user.findMany({
        where: { name: { not: null } },
        orderBy: { name: "asc" },
        select: { name: true, createdAt: true },
      });
      return (
        users.map(({ name, createdAt }) => `${createdAt.toISOString().slice(0, 10)}  ${name}`).join("\n") ||
        "There are no accounts."
      );
    }
    case "reset-password": {
      const password = await new Accounts(prisma, new Bus(database), new Rates()).resetPassword(
        operation.name,
      );
      if (password === null)
        throw new StartupError(`No account with a password is named ${JSON.stringify(operation.name)}.`);
      return `The new password is ${password}\nThe account has been signed out everywhere.`;
    }
  }
}
