"use client";

import dynamic from "next/dynamic";

// What runs in the browser. Next splits code only here, on the client's side, so each is a script of its own.
export const NarratorPage = dynamic(async () => (await import("./companion/NarratorPage")).NarratorPage);
export const LivePage = dynamic(async () => (await import("./live/LivePage")).LivePage);
export const JoinedPage = dynamic(async () => (await import("./joined/JoinedPage")).JoinedPage);
export const PrintLayout = dynamic(async () => (await import("./reference/PrintLayout")).PrintLayout);
export const PastMatch = dynamic(async () => (await import("./PastMatch")).PastMatch);
export const Statistics = dynamic(async () => (await import("./Statistics")).Statistics);
export const ReplayPage = dynamic(async () => (await import("./live/ReplayPage")).ReplayPage);
