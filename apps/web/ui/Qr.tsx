import type { ReactNode } from "react";
import { encode } from "uqr";

export function Qr({ url, label }: { url: string; label: string }): ReactNode {
  const { data, size } = encode(url, { border: 3, ecc: "M" });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto w-52 max-w-full rounded-xl bg-white"
    >
      <path d={path} />
    </svg>
  );
}
