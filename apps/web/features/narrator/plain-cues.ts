const UNNAMED = "Unnamed";

/** Each cue as a recording says it. A recording cannot say a name, so such a cue has a second wording without it. */
export function plainCues(cues: Record<string, string>): Record<string, string> {
  const spoken = Object.entries(cues).filter(([id]) => !id.endsWith(UNNAMED));
  return Object.fromEntries(spoken.map(([id, text]) => [id, cues[id + UNNAMED] ?? text]));
}
