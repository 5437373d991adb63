import { useEffect, useEffectEvent } from "react";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { useKeys } from "@/ui/useKeys";

/** While there is something to hurry, a tap on anything but a control does so, as do Space and the right arrow. */
export function useHurry(hurry: (() => void) | undefined): void {
  useKeys({ " ": hurry, ArrowRight: hurry });
  const onTap = useEffectEvent((event: PointerEvent) => {
    const { target } = event;
    // One tap hurries one thing, and not also whatever that has just brought on.
    if (event.defaultPrevented) return;
    if (!hurry || !(target instanceof Element) || target.closest("button, a, input, summary, dialog")) return;
    event.preventDefault();
    // What it uncovers must not take the same tap.
    guardAgainstDoubleTap();
    hurry();
  });
  useEffect(() => {
    // An iPhone sends no click from a plain element.
    addEventListener("pointerup", onTap);
    return () => removeEventListener("pointerup", onTap);
  }, []);
}
