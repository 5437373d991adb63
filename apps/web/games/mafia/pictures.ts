import type { Role } from "@nightkeeper/engine/mafia";

/** Our names for the drawings of game-icons.net that only this game shows. */
export const PICTURES = {
  mafia: "fedora",
  badge: "police-badge",
  doctor: "medical-pack",
  citizen: "person",
  grave: "hasty-grave",
  gavel: "gavel",
  daybreak: "sunrise",
  pointing: "pointing",
  thumbUp: "thumb-up",
  thumbDown: "thumb-down",
};

export const ROLE_ICONS = {
  mafia: "mafia",
  police: "badge",
  doctor: "doctor",
  citizen: "citizen",
} as const satisfies Record<Role, keyof typeof PICTURES>;
