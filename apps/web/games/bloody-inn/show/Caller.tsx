import type { CardName } from "@nightkeeper/engine/bloody-inn";
import type { ReactNode } from "react";
import { Drawing } from "@/ui/Drawing";
import { Icon } from "@/ui/Icon";

/** Who is at the door in the morning: the police, or only the sun. */
export function Caller({ officer }: { officer: CardName | null }): ReactNode {
  if (!officer) return <Icon name="morning" className="size-32 self-center text-candle" />;
  return (
    <span className="parchment relative h-44 w-36 shrink-0 self-center rounded-t-full">
      <Drawing
        sprite="bloody-inn"
        name={officer}
        className="absolute bottom-0 size-36 origin-bottom animate-knock text-[#1f5590]"
      />
    </span>
  );
}
