export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

type Box = Pick<DOMRect, "x" | "y" | "width" | "height">;

/** Sends a thing across the screen, over everything and in nobody's way, and takes it away when it lands. */
export function fly(thing: HTMLElement, from: Box, to: Box, delay = 0): void {
  thing.inert = true;
  thing.ariaHidden = "true";
  thing.dataset.flying = "";
  thing.style.cssText = `position:fixed;z-index:15;margin:0;opacity:0;pointer-events:none;left:${from.x}px;top:${from.y}px;width:${from.width}px;height:${from.height}px`;
  const [across, down] = [
    to.x - from.x + (to.width - from.width) / 2,
    to.y - from.y + (to.height - from.height) / 2,
  ];
  const shrunk = Math.min(1, to.height / from.height);
  document.body.append(thing);
  const land = (): void => thing.remove();
  thing
    .animate(
      { translate: ["0 0", `${across}px ${down}px`], scale: [1, shrunk], opacity: [1, 1, 1, 0.2] },
      { duration: 750, delay, easing: "ease-in-out" },
    )
    .finished.then(land, land);
}
