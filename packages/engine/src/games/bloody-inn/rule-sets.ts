import { itemAt } from "../../core";
import type { CardFace, CardType, Rank } from "./cards";

export const PLAYERS = { min: 1, max: 4 } as const;
export const RULE_SETS = ["simplified", "published"] as const;
export type RuleSet = (typeof RULE_SETS)[number];
export const LENGTHS = ["short", "long"] as const;

export interface InnOptions {
  ruleSet: RuleSet;
  /** Ignored by a rule set that has one length. */
  length: (typeof LENGTHS)[number];
  unlimitedWealth: boolean;
  lodgeInRoomOrder: boolean;
  /** A solo game that is a lesson. It changes no rule. */
  coached?: boolean | undefined;
}

export const STARTING_PEASANTS = 2;
export const ACTIONS_A_NIGHT = 2;

export type Colour = "purple" | "green" | "blue" | "yellow" | "red" | "grey";

/** The rules ask about these switches, and never about the name of a rule set. */
export interface Switches {
  rooms: number;
  deck: number;
  startingCash: number;
  bistroPeasants: number;
  barn: boolean;
  lodgeInTurn: boolean;
  /** By the guest's rank. */
  rent: readonly number[];
  peasantsDrawWages: boolean;
  peasantsBuild: boolean;
  anyCardBuildable: boolean;
  bistroKillable: boolean;
  shortLastDaySkipped: boolean;
  /** Whether corpses left at the end are fined like any others, or deducted from the total. */
  finalFine: boolean;
  corpseLosesGame: boolean;
  /** The scores at which a solo game earns each further step of its rating. */
  ratingSteps: readonly number[];
  unlimitedWealth: boolean;
  lodgeInRoomOrder: boolean;
}

type Preset = Omit<Switches, "rooms" | "unlimitedWealth" | "lodgeInRoomOrder">;

const PRESETS: Record<RuleSet, (players: number, length: InnOptions["length"]) => Preset> = {
  simplified: (players) => ({
    deck: itemAt([35, 35, 46, 57], players - 1),
    startingCash: 0,
    bistroPeasants: players,
    barn: false,
    lodgeInTurn: true,
    rent: [1, 1, 2, 3],
    peasantsDrawWages: false,
    peasantsBuild: true,
    anyCardBuildable: true,
    bistroKillable: false,
    shortLastDaySkipped: false,
    finalFine: false,
    corpseLosesGame: false,
    ratingSteps: [],
  }),
  published: (players, length) => ({
    deck: itemAt(length === "short" ? [36, 35, 42, 48] : [44, 45, 54, 64], players - 1),
    startingCash: 5,
    bistroPeasants: players === 1 ? 2 : 0,
    barn: true,
    lodgeInTurn: false,
    rent: [1, 1, 1, 1],
    peasantsDrawWages: true,
    peasantsBuild: false,
    anyCardBuildable: false,
    bistroKillable: true,
    shortLastDaySkipped: true,
    finalFine: true,
    corpseLosesGame: players === 1,
    ratingSteps: players === 1 && length === "long" ? [110, 130, 150, 170] : [],
  }),
};

export const HAS_LENGTHS: Record<RuleSet, boolean> = { simplified: false, published: true };

export const COLOURS: Record<RuleSet, Record<CardType, Colour>> = {
  simplified: {
    artisan: "purple",
    merchant: "green",
    police: "blue",
    clergy: "yellow",
    noble: "red",
    peasant: "purple",
  },
  published: {
    artisan: "red",
    merchant: "blue",
    police: "grey",
    clergy: "purple",
    noble: "green",
    peasant: "yellow",
  },
};

export const STANDARD_INN: InnOptions = {
  ruleSet: "simplified",
  length: "short",
  unlimitedWealth: false,
  lodgeInRoomOrder: false,
};

export function switchesFor(options: InnOptions, players: number): Switches {
  const { ruleSet, length, unlimitedWealth, lodgeInRoomOrder } = options;
  const rooms = itemAt([4, 5, 6, 8], players - 1);
  return { rooms, ...PRESETS[ruleSet](players, length), unlimitedWealth, lodgeInRoomOrder };
}

export const rentOf = (rules: Switches, rank: Rank): number => rules.rent[rank] as number;

export const rentDependsOnRank = ({ rent }: Switches): boolean => new Set(rent).size > 1;

export const isBuildable = (rules: Switches, { type }: CardFace): boolean =>
  rules.anyCardBuildable || (type !== "police" && type !== "peasant");
