/** Our names for the drawings of game-icons.net that only this game shows. */
export const PICTURES = {
  culprit: "hooded-assassin",
  witness: "semi-closed-eye",
  eliminated: "tombstone",
  detective: "magnifying-glass",
  city: "village",
  testimony: "conversation",
  token: "two-coins",
  evidence1: "pocket-watch",
  evidence2: "gloves",
  evidence3: "love-letter",
  evidence4: "key",
  evidence5: "poison-bottle",
  evidence6: "footprint",
};
