export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** How a bot talks, apart from how well it plays. Everyone at a table knows each bot's. */
export const TEMPERAMENTS = ["frank", "sly", "wary", "brash"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];
