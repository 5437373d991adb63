import { newKey } from "../plumbing/secrets";

export const PASSWORD = "correct horse 말";

/** A guest who has signed up under a name that no other test has. */
export async function member(site, guest?, name = `m${newKey().slice(0, 10)}`) {
  const { id, api } = guest ?? (await site.guest());
  const { recoveryCode } = await api.account.signUp({ name, password: PASSWORD, locale: "en" });
  return { id, api, name, recoveryCode };
}

/** Enters a past result, given as scores by name. */
export async function enter({ api }, scores, finishedAt = Date.UTC(2026, 0, 1), more = {}) {
  const players = Object.entries(scores).map(([name, score]) => ({ name, score }));
  return (
    await api.history.enter({
      id: newKey(),
      game: "bloody-inn",
      timeZone: "Asia/Seoul",
      finishedAt,
      players,
      ...more,
    })
  ).id;
}

/** Logs a play of any game, given as scores by name or as whole entries by name. Resolves to its id, or to the refusal. */
export async function logPlay({ api }, game: string, players, more = {}) {
  const outcome = await api.plays.log({
    ...{
      id: newKey(),
      game: { name: game },
      wonBy: "highest",
      timeZone: "Asia/Seoul",
      finishedAt: Date.UTC(2026, 0, 1, 12),
    },
    players: Object.entries(players).map(([name, entry]) => ({
      name,
      ...(typeof entry === "number" ? { score: entry } : entry),
    })),
    ...more,
  });
  return outcome.id ?? outcome;
}

export async function claim(host, name, player) {
  await player.api.regulars.claim(await host.api.regulars.invite({ name }));
}

export const matchesOf = async ({ api }, filter = {}) => (await api.history.list(filter)).matches;
