import { CHAT_LIMITS, MOVES_A_TABLE } from "@nightkeeper/table/limits";

/** Each is far above what a party needs, and `docs/self-hosting.md` lists them. Screens import this file, so it imports only constants. */
export const LIMITS = {
  ...CHAT_LIMITS,
  movesATable: MOVES_A_TABLE,
  tablesAPerson: 10_000,
  movesAPerson: 2_000_000,
  matchesAPerson: 50_000,
  namesAPerson: 5000,
  gamesAPerson: 5000,
  scriptsAPerson: 50,
  recordingsAPerson: 1000,
  recordedBytesAPerson: 16 * 1024 * 1024,
  recordingSeconds: 15,
  /** As stored. A file that is brought for a line may be `soundFileBytes`. */
  recordingBytes: 90_000,
  soundFileBytes: 10 * 1024 * 1024,
  filesAnImport: 600,
  uploadsAtOnce: 4,
  openTablesAPerson: 30,
  connectionsATable: 60,
  pushBrowsersAPerson: 10,
  socketsAPerson: 20,
  socketsAnAddressSignedOut: 60,
  subscriptionsASocket: 4,
  messagesASocketASecond: 200,
  passwordLength: { min: 8, max: 200 },
  nesting: 12,
  requestBytes: 512 * 1024,
  messageBytes: 64 * 1024,
  uploadBytes: 32 * 1024 * 1024,
  unsentBytes: 1024 * 1024,
} as const;
