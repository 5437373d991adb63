import type { MemberView } from "@nightkeeper/api";
import type { Portrait } from "@nightkeeper/engine/core";
import { type ReactNode, useEffect, useState } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Notice } from "@/ui/Notice";
import { PortraitButton, PortraitSheet } from "@/ui/PortraitSheet";
import { player } from "./preferences";
import type { Live } from "./useLiveTable";

/** A player's face in a lobby, which they can change. This device asks for the same at its next table. */
export function OwnPortrait({ live, member }: { live: Live; member: MemberView }): ReactNode {
  const refusalText = useRefusalText();
  const [picking, setPicking] = useState(false);
  const { id, name, portrait, local } = member;
  useEffect(() => {
    // One that was dealt is kept for the next game too, but never in place of one that was picked.
    if (!local && player.get().portrait === undefined) player.set({ portrait });
  }, [local, portrait]);
  const pick = async (picked: Portrait): Promise<void> => {
    if (!(await live.command({ type: "pickPortrait", member: id, portrait: picked }))) return;
    if (!local) player.set({ portrait: picked });
    setPicking(false);
  };
  return (
    <>
      <PortraitButton name={name} portrait={portrait} onClick={() => setPicking(true)} />
      {picking && (
        <PortraitSheet
          name={name}
          own={portrait}
          taken={live.room.members.flatMap((other) => (other.bot || other.id === id ? [] : other.portrait))}
          notice={<Notice>{refusalText(live.refusal)}</Notice>}
          onPick={pick}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
