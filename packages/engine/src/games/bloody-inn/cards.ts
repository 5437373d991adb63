import { itemAt, range } from "../../core";

export const GUEST_TYPES = ["artisan", "merchant", "clergy", "noble", "police"] as const;
export type CardType = (typeof GUEST_TYPES)[number] | "peasant";

export const RANKS = [0, 1, 2, 3] as const;
export type Rank = (typeof RANKS)[number];

/** What a corpse can have in its pockets: a peasant's, then one for each rank. */
export const POCKETS = [4, 8, 12, 18, 26] as const;
export type Pocket = (typeof POCKETS)[number];

/** The effects that last. Each annex adds one to its owner's count. */
export type Perk =
  | "bribeDiscount"
  | "buildDiscount"
  | "buryDiscount"
  | "bribeMany"
  | "killMany"
  | "buryMany"
  | "morePeasants"
  | "buriersReturn"
  | "freeWage"
  | "gardens";

export interface Effect {
  /** Francs when it is built. */
  pays?: number;
  /** 1F for each annex of this card's type that the builder owns. */
  paysPerAnnex?: true;
  perk?: Perk;
  /** Puts something of the builder's on a room. */
  places?: "key" | "service";
  /** Francs at the end, for each card of this type in the exit stack or for each check. */
  bonus?: { francs: number; per: "exitStack" | "check" };
}

const PER_ANNEX: Effect = { paysPerAnnex: true };
const PER_EXIT: Effect = { pays: 4, bonus: { francs: 4, per: "exitStack" } };

/** Type, rank, copies and the effect as an annex. Stored matches count cards in this order. */
const PRINTED = {
  cultivator: ["artisan", 0, 4, PER_ANNEX],
  mechanic: ["artisan", 1, 4, { perk: "buildDiscount" }],
  distiller: ["artisan", 2, 3, { perk: "freeWage" }],
  gardener: ["artisan", 3, 1, { perk: "gardens" }],
  landscaper: ["artisan", 3, 1, PER_EXIT],
  butcher: ["artisan", 3, 1, { perk: "killMany" }],
  newsboy: ["merchant", 0, 4, PER_ANNEX],
  representative: ["merchant", 1, 4, { perk: "bribeDiscount" }],
  concierge: ["merchant", 2, 3, { places: "service" }],
  grocer: ["merchant", 3, 1, PER_EXIT],
  shopkeeper: ["merchant", 3, 1, { perk: "bribeMany" }],
  brewer: ["merchant", 3, 1, { perk: "morePeasants" }],
  novice: ["clergy", 0, 4, PER_ANNEX],
  monk: ["clergy", 1, 4, { places: "key" }],
  abbot: ["clergy", 2, 3, { perk: "buryDiscount" }],
  priest: ["clergy", 3, 1, { perk: "buriersReturn" }],
  archbishop: ["clergy", 3, 1, { perk: "buryMany" }],
  bishop: ["clergy", 3, 1, PER_EXIT],
  baron: ["noble", 0, 4, { pays: 4 }],
  viscount: ["noble", 1, 4, { pays: 6 }],
  count: ["noble", 2, 3, { pays: 9 }],
  duke: ["noble", 3, 1, PER_EXIT],
  prince: ["noble", 3, 1, { bonus: { francs: 3, per: "check" } }],
  marquis: ["noble", 3, 1, { pays: 18 }],
  peacekeeper: ["police", 0, 4, {}],
  brigadier: ["police", 1, 4, {}],
  brigadierChief: ["police", 2, 3, {}],
  major: ["police", 3, 3, {}],
  // The box has 8. Four players under the simplified rules need 12.
  peasant: ["peasant", 0, 12, {}],
} as const satisfies Record<string, readonly [CardType, Rank, number, Effect]>;

export type CardName = keyof typeof PRINTED;
export const CARD_NAMES = Object.keys(PRINTED) as CardName[];

export interface CardFace {
  name: CardName;
  type: CardType;
  rank: Rank;
  pocket: Pocket;
  copies: number;
  effect: Effect;
}

export const FACES: CardFace[] = CARD_NAMES.map((name) => {
  const [type, rank, copies, effect] = PRINTED[name];
  return { name, type, rank, copies, effect, pocket: itemAt(POCKETS, type === "peasant" ? 0 : rank + 1) };
});

export const CARDS = Object.fromEntries(FACES.map((face) => [face.name, face])) as Record<CardName, CardFace>;

/** One physical card: the 70 guests come first, then the peasants. */
export type Card = number;

const FACE_OF = FACES.flatMap((face) => range(face.copies).map(() => face));
export const faceOf = (card: Card): CardFace => FACE_OF[card] as CardFace;

export const GUEST_COUNT = FACE_OF.length - CARDS.peasant.copies;
export const isPeasant = (card: Card): boolean => card >= GUEST_COUNT;

export const BONUS_CARDS: CardName[] = CARD_NAMES.filter((name) => CARDS[name].effect.bonus);
