const DOUBLE_TAP_MS = 450;

/** After a move, the second half of a double tap must not land on whatever the screen shows next. */
export function guardAgainstDoubleTap(): void {
  const ignoring = { pointerEvents: ["none", "none"] };
  // It holds through a delay, since a running animation has the styles worked out again for every frame.
  // A modal dialog does not inherit this from the page beneath it.
  for (const layer of [document.body, ...document.querySelectorAll("dialog[open]")])
    layer.animate(ignoring, { delay: DOUBLE_TAP_MS, fill: "backwards" });
}
