// Small files in other apps' formats, with the oddities that real ones have.

const uuid = (number: number) => `0000AAAA-0000-4000-8000-${String(number).padStart(12, "0")}`;

export const seat = (playerRefId: number, score: unknown = "", winner = false, more = {}) => ({
  ...{ playerRefId, score, winner, rank: 0, team: "0", role: "" },
  ...more,
});

export const bgPlay = (number: number, gameRefId: number, playerScores: object[], more = {}) => ({
  ...{
    uuid: uuid(number),
    gameRefId,
    playerScores,
    playDate: "2024-03-09 20:15:00",
    durationMin: 0,
    bggId: 0,
  },
  ...{ modificationDate: "2024-03-10 09:00:00", scoringSetting: 0, usesTeams: false, ignored: false },
  ...more,
});

export const [ME, BO, ALEX, OTHER_ALEX, ANONYMOUS] = [1, 2, 3, 4, 5];
export const [TILES, GOLF, ISLAND, SPIES, TILES_DUEL, INN] = [1, 2, 3, 4, 5, 6];

export function bgStats(plays: unknown[], more = {}) {
  const numbered = (from: number, entries: object[]) =>
    entries.map((entry, index) => ({ id: index + 1, uuid: uuid(from + index), ...entry }));
  const players = ["지영 ", "Bo with a name past sixteen", "Alex", "Alex"].map((name) => ({ name }));
  return JSON.stringify({
    players: numbered(9000, [...players, { name: "Joueur anonyme", isAnonymous: true }]),
    locations: numbered(9100, [{ name: "Café" }]),
    games: numbered(9200, [
      { name: "Tiles", bggId: 11, highestWins: true, minPlayerCount: 2, maxPlayerCount: 4 },
      { name: "Golf", bggId: 0, highestWins: false },
      { name: "Island", bggId: 13, cooperative: true },
      { name: "Spies", bggId: 14, usesTeams: true, noPoints: true },
      { name: "Tiles (duel)", bggId: 11 },
      { name: "L'Auberge sanglante", bggId: 180593 },
      { name: "Never played", bggId: 17 },
    ]),
    plays,
    userInfo: { meRefId: ME },
    ...more,
  });
}

export const bggEntry = (id: number, attributes = "", inside = "", item = 'name="Tiles" objectid="11"') =>
  `<play id="${id}" ${attributes.includes("date=") ? "" : 'date="2024-03-09"'} ${attributes}>\n<item ${item}><subtypes><subtype value="boardgame" /></subtypes></item>${inside}</play>`;

export const bggPlayers = (...players: string[]) =>
  `<players>${players.map((player) => `<player ${player} />`).join("")}</players>`;

export const bggPage = (...entries: string[]) =>
  `<?xml version="1.0" encoding="utf-8"?><plays username="jiyoung" total="9" page="1">\n${entries.join("\n")}\n</plays>`;
