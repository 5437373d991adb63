"use client";

import dynamic from "next/dynamic";

export const NarratorPage = dynamic(async () => (await import("./companion/NarratorPage")).NarratorPage);
export const LivePage = dynamic(async () => (await import("./live/LivePage")).LivePage);
export const PastMatch = dynamic(async () => (await import("./PastMatch")).PastMatch);
export const Statistics = dynamic(async () => (await import("./Statistics")).Statistics);
export const ReplayPage = dynamic(async () => (await import("./live/ReplayPage")).ReplayPage);
