import type { ReactNode } from "react";
import { PICKABLE } from "./Choice";
import { Icon } from "./Icon";

interface Props {
  accept?: string;
  onChoose(file: File): Promise<unknown>;
  children: ReactNode;
}

export function FileButton({ accept, onChoose, children }: Props): ReactNode {
  return (
    <label className={`${PICKABLE} cursor-pointer has-focus-visible:outline-3`}>
      <Icon name="upload" /> {children}
      <input
        type="file"
        accept={accept}
        className="sr-only"
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Emptied, so that choosing the same file again is a change.
          if (file) void onChoose(file).then(() => Object.assign(target, { value: "" }));
        }}
      />
    </label>
  );
}
