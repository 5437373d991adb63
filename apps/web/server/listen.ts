import { once } from "node:events";
import type { Server } from "node:http";
import type { Settings } from "@nightkeeper/api/settings";
import { reasonOf, StartupError } from "@nightkeeper/db";

export async function listen(server: Server, { port, host }: Settings): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new StartupError(
        `Port ${port} is in use. Stop what is using it, or choose another with --port or PORT.`,
      );
    if (code === "EACCES")
      throw new StartupError(
        `This user may not use port ${port}. Choose one above 1023 with --port or PORT.`,
      );
    throw new StartupError(`Cannot listen on ${host ?? "this machine"} (${reasonOf(error)}). Check HOST.`);
  }
}
