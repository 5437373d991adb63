"use client";

import dynamic from "next/dynamic";

// What runs in the browser. Next splits code only here, on the client's side, so each is a script of its own.
export const LedgerPage = dynamic(async () => (await import("./ledger/LedgerPage")).LedgerPage);
export const JoinedPage = dynamic(async () => (await import("./joined/JoinedPage")).JoinedPage);
export const FollowPage = dynamic(async () => (await import("./ledger/FollowPage")).FollowPage);
export const ScoreSheetPage = dynamic(
  async () => (await import("./score-sheet/ScoreSheetPage")).ScoreSheetPage,
);
export const LivePage = dynamic(async () => (await import("./live/LivePage")).LivePage);
export const CardList = dynamic(async () => (await import("./reference/CardList")).CardList);
export const PastMatch = dynamic(async () => (await import("./PastMatch")).PastMatch);
export const Statistics = dynamic(async () => (await import("./Statistics")).Statistics);
export const ReplayPage = dynamic(async () => (await import("./live/ReplayPage")).ReplayPage);
export const ReviewPage = dynamic(async () => (await import("./review/ReviewPage")).ReviewPage);
export const PracticePage = dynamic(async () => (await import("./review/PracticePage")).PracticePage);
