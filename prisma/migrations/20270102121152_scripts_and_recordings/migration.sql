-- AlterTable
ALTER TABLE "Pad" ADD COLUMN     "speaker" TEXT,
ADD COLUMN     "speaksUntil" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "Script" (
    "ownerId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "text" TEXT,
    "version" INTEGER NOT NULL,
    "device" TEXT NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,
    "shareKey" TEXT,

    CONSTRAINT "Script_pkey" PRIMARY KEY ("ownerId","id")
);

-- CreateTable
CREATE TABLE "Recording" (
    "ownerId" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "sound" BYTEA,
    "key" TEXT,
    "bytes" INTEGER NOT NULL,
    "ms" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Recording_pkey" PRIMARY KEY ("ownerId","language","text")
);

-- CreateIndex
CREATE UNIQUE INDEX "Script_shareKey_key" ON "Script"("shareKey");

-- CreateIndex
CREATE UNIQUE INDEX "Recording_key_key" ON "Recording"("key");

-- AddForeignKey
ALTER TABLE "Script" ADD CONSTRAINT "Script_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Recording" ADD CONSTRAINT "Recording_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
