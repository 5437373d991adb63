-- DropForeignKey
ALTER TABLE "GameTable" DROP CONSTRAINT "GameTable_ownerId_fkey";

-- AlterTable
ALTER TABLE "GameTable" ALTER COLUMN "ownerId" DROP NOT NULL;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "epoch" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "locale" TEXT,
ADD COLUMN     "login" TEXT,
ADD COLUMN     "name" TEXT,
ADD COLUMN     "passwordHash" TEXT,
ADD COLUMN     "recoveryHash" TEXT;

-- CreateTable
CREATE TABLE "Login" (
    "provider" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "Login_pkey" PRIMARY KEY ("provider","subject")
);

-- CreateTable
CREATE TABLE "Regular" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT,
    "nameKey" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "claimKey" TEXT NOT NULL,
    "userId" TEXT,

    CONSTRAINT "Regular_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "way" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "ownerId" TEXT,
    "pool" TEXT,
    "startedAt" TIMESTAMPTZ(3),
    "finishedAt" TIMESTAMPTZ(3) NOT NULL,
    "timeZone" TEXT NOT NULL,
    "night" TEXT NOT NULL,
    "options" JSONB NOT NULL,
    "decidedBy" TEXT NOT NULL,
    "stoppedEarly" BOOLEAN NOT NULL,
    "corrected" BOOLEAN NOT NULL DEFAULT false,
    "shareKey" TEXT,

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Placing" (
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "game" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "pool" TEXT,
    "finishedAt" TIMESTAMPTZ(3) NOT NULL,
    "name" TEXT,
    "userId" TEXT,
    "regularId" TEXT,
    "bot" TEXT,
    "place" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "won" BOOLEAN NOT NULL,
    "first" BOOLEAN NOT NULL,
    "facts" JSONB NOT NULL,
    "details" JSONB,
    "priorMu" DOUBLE PRECISION,
    "priorSigma" DOUBLE PRECISION,
    "mu" DOUBLE PRECISION,
    "sigma" DOUBLE PRECISION,

    CONSTRAINT "Placing_pkey" PRIMARY KEY ("matchId","seat")
);

-- CreateIndex
CREATE INDEX "Login_userId_idx" ON "Login"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Regular_claimKey_key" ON "Regular"("claimKey");

-- CreateIndex
CREATE INDEX "Regular_userId_idx" ON "Regular"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Regular_ownerId_nameKey_key" ON "Regular"("ownerId", "nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Match_shareKey_key" ON "Match"("shareKey");

-- CreateIndex
CREATE INDEX "Match_ownerId_finishedAt_id_idx" ON "Match"("ownerId", "finishedAt", "id");

-- CreateIndex
CREATE INDEX "Match_pool_game_finishedAt_idx" ON "Match"("pool", "game", "finishedAt");

-- CreateIndex
CREATE INDEX "Placing_userId_finishedAt_matchId_idx" ON "Placing"("userId", "finishedAt", "matchId");

-- CreateIndex
CREATE INDEX "Placing_regularId_finishedAt_matchId_idx" ON "Placing"("regularId", "finishedAt", "matchId");

-- CreateIndex
CREATE UNIQUE INDEX "User_login_key" ON "User"("login");

-- AddForeignKey
ALTER TABLE "GameTable" ADD CONSTRAINT "GameTable_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Login" ADD CONSTRAINT "Login_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Regular" ADD CONSTRAINT "Regular_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Regular" ADD CONSTRAINT "Regular_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Match" ADD CONSTRAINT "Match_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Placing" ADD CONSTRAINT "Placing_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Placing" ADD CONSTRAINT "Placing_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Placing" ADD CONSTRAINT "Placing_regularId_fkey" FOREIGN KEY ("regularId") REFERENCES "Regular"("id") ON DELETE SET NULL ON UPDATE CASCADE;
