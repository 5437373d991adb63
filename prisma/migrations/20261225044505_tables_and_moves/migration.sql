-- CreateTable
CREATE TABLE "SiteValue" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "SiteValue_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GameTable" (
    "id" TEXT NOT NULL,
    "module" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "options" JSONB NOT NULL,
    "seed" TEXT NOT NULL,
    "startingSeats" INTEGER NOT NULL,
    "seq" INTEGER NOT NULL DEFAULT 0,
    "snapshot" JSONB NOT NULL,
    "rulesVersion" INTEGER NOT NULL,
    "result" JSONB,
    "timeZone" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),
    "device" TEXT,
    "facilitatorId" TEXT,
    "handoverKey" TEXT,
    "followKey" TEXT,

    CONSTRAINT "GameTable_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seat" (
    "tableId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "name" TEXT NOT NULL,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("tableId","seat")
);

-- CreateTable
CREATE TABLE "Move" (
    "tableId" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "prompt" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "move" JSONB NOT NULL,
    "events" JSONB NOT NULL,
    "rulesVersion" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Move_pkey" PRIMARY KEY ("tableId","seq")
);

-- CreateIndex
CREATE UNIQUE INDEX "GameTable_followKey_key" ON "GameTable"("followKey");

-- CreateIndex
CREATE INDEX "GameTable_ownerId_updatedAt_idx" ON "GameTable"("ownerId", "updatedAt");

-- CreateIndex
CREATE INDEX "GameTable_facilitatorId_updatedAt_idx" ON "GameTable"("facilitatorId", "updatedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Move_tableId_id_key" ON "Move"("tableId", "id");

-- AddForeignKey
ALTER TABLE "GameTable" ADD CONSTRAINT "GameTable_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameTable" ADD CONSTRAINT "GameTable_facilitatorId_fkey" FOREIGN KEY ("facilitatorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Move" ADD CONSTRAINT "Move_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;
