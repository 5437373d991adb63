"use client";

import dynamic from "next/dynamic";

// What runs in the browser. Next splits code only here, on the client's side, so each is a script of its own.
export const NarratorPage = dynamic(async () => (await import("./companion/NarratorPage")).NarratorPage);
export const LivePage = dynamic(async () => (await import("./live/LivePage")).LivePage);
export const PrintButton = dynamic(async () => (await import("./reference/PrintButton")).PrintButton);
export const PastMatch = dynamic(async () => (await import("./PastMatch")).PastMatch);
export const Statistics = dynamic(async () => (await import("./Statistics")).Statistics);
