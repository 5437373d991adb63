import type { ReactNode } from "react";
import { encode } from "uqr";

export function Qr({
  url,
  label,
  className = "w-52",
}: {
  url: string;
  label: string;
  className?: string;
}): ReactNode {
  const { data, size } = encode(url, { border: 3, ecc: "M" });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`mx-auto max-w-full rounded-xl bg-white ${className}`}
    >
      <path d={path} />
    </svg>
  );
}
