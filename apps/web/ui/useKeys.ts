import { useEffectEvent, useLayoutEffect } from "react";

type Keys = Partial<
  Record<" " | "ArrowRight" | "ArrowLeft" | "ArrowUp" | "ArrowDown", (() => void) | undefined>
>;

/** Space and the arrow keys drive a screen, unless a field, a focused button or a dialog needs them. */
export function useKeys(keys: Keys): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = keys[event.key as keyof Keys];
    if (!action || event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]"))
      return;
    if (event.defaultPrevented) return;
    const owners = event.key === " " ? "input, select, textarea, button, summary" : "input, select, textarea";
    if (event.target instanceof Element && event.target.closest(owners)) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
  // Before the paint, so that a key pressed as soon as a screen shows is not lost.
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
