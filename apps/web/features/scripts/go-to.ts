export type Place = Partial<Record<"script" | "edit" | "game", string>>;

/** The narrator's screens are one page, so that moving between them needs no network. */
export function goTo(place: Place, replace = false): void {
  const query = String(new URLSearchParams(place));
  history[replace ? "replaceState" : "pushState"](null, "", query ? `/narrator?${query}` : "/narrator");
  scrollTo(0, 0);
}
