-- DropIndex
DROP INDEX "GameTable_facilitatorId_updatedAt_idx";

-- DropIndex
DROP INDEX "GameTable_ownerId_updatedAt_idx";

-- AlterTable
ALTER TABLE "GameTable" ADD COLUMN     "clock" JSON,
ADD COLUMN     "code" TEXT,
ADD COLUMN     "fileAt" TIMESTAMPTZ(3),
ADD COLUMN     "listedAt" TIMESTAMPTZ(3),
ADD COLUMN     "room" JSON,
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "wakeAt" TIMESTAMPTZ(3),
ALTER COLUMN "snapshot" DROP NOT NULL,
ALTER COLUMN "snapshot" SET DATA TYPE JSON;

-- AlterTable
ALTER TABLE "Move" ALTER COLUMN "move" SET DATA TYPE JSON,
ALTER COLUMN "events" SET DATA TYPE JSON;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "userId" TEXT;

-- CreateTable
CREATE TABLE "Process" (
    "id" TEXT NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Process_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "GameTable_code_key" ON "GameTable"("code");

-- CreateIndex
CREATE INDEX "GameTable_ownerId_finishedAt_idx" ON "GameTable"("ownerId", "finishedAt");

-- CreateIndex
CREATE INDEX "GameTable_facilitatorId_finishedAt_idx" ON "GameTable"("facilitatorId", "finishedAt");

-- CreateIndex
CREATE INDEX "GameTable_wakeAt_idx" ON "GameTable"("wakeAt");

-- CreateIndex
CREATE INDEX "GameTable_fileAt_idx" ON "GameTable"("fileAt");

-- CreateIndex
CREATE INDEX "GameTable_listedAt_idx" ON "GameTable"("listedAt");

-- CreateIndex
CREATE INDEX "Seat_userId_idx" ON "Seat"("userId");

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;
