/** Records all that some viewers of a live table are sent over the real socket. The screen's viewer is `screenAt` in the list. */
export function recording(site, wire, { access, phones }, viewers: string[], screenAt: number) {
  const began = site.clock.now();
  const sockets = [];
  return {
    /** Opens the table, or opens it again as a reload does. */
    async load() {
      for (const [index, userId] of viewers.entries()) {
        sockets.push(await wire.socket(userId));
        await sockets.at(-1).subscribe("live.watch", {
          ...access,
          tab: `tab-${index}`.padEnd(16, "x"),
          screen: index === screenAt,
        });
        await site.settled();
      }
    },

    /** For each viewer, every frame with its time, and then their list of tables. */
    async end() {
      const lists = await Promise.all(
        viewers.map(async (userId) => (await wire.fetch("tables.mine", userId)).text()),
      );
      for (const socket of sockets) await socket.flush();
      const frames = sockets.map((socket) => socket.frames.join("\n"));
      for (const { ws } of sockets) ws.close();
      // Only what names this table, and the moment at which it opened, is taken out.
      const names = new RegExp(
        [access.table, access.code, ...phones[0].room.members.map(({ id }) => id)].join("|"),
        "g",
      );
      return viewers.map((_, index) =>
        [...frames.filter((_, socket) => socket % viewers.length === index), lists[index]]
          .join("\n")
          .replace(names, "")
          .replace(/\b\d{13}\b/g, (instant) => String(instant - began)),
      );
    },
  };
}
