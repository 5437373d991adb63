"use client";

import type { ReactNode } from "react";
import { Button } from "@/ui/Button";

export function PrintButton({ label }: { label: string }): ReactNode {
  return (
    <Button look="main" icon="print" onClick={() => print()}>
      {label}
    </Button>
  );
}
