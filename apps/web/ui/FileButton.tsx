import type { ReactNode } from "react";
import { PICKABLE } from "./Choice";
import { Icon } from "./Icon";

interface Props {
  accept?: string;
  multiple?: boolean;
  busy?: boolean;
  onChoose(files: [File, ...File[]]): Promise<unknown>;
  children: ReactNode;
}

export function FileButton({ accept, multiple, busy, onChoose, children }: Props): ReactNode {
  return (
    <label className={`${PICKABLE} cursor-pointer has-focus-visible:outline-3`}>
      <Icon name={busy ? "hourglass" : "upload"} /> {children}
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        disabled={busy}
        className="sr-only"
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          // Emptied, so that choosing the same file again is a change.
          if (first) void onChoose([first, ...others]).then(() => Object.assign(target, { value: "" }));
        }}
      />
    </label>
  );
}
