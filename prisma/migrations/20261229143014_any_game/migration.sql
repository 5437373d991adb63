-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "importId" TEXT,
ADD COLUMN     "log" JSONB,
ADD COLUMN     "source" JSONB;

-- AlterTable
ALTER TABLE "Placing" ADD COLUMN     "chance" DOUBLE PRECISION,
ADD COLUMN     "contest" TEXT,
ADD COLUMN     "night" TEXT,
ADD COLUMN     "role" TEXT,
ADD COLUMN     "team" TEXT,
ADD COLUMN     "typedId" TEXT,
ALTER COLUMN "score" DROP NOT NULL,
ALTER COLUMN "score" SET DATA TYPE DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "Regular" ADD COLUMN     "aliases" JSONB,
ADD COLUMN     "broughtLink" BOOLEAN,
ADD COLUMN     "formerNames" JSONB,
ADD COLUMN     "importId" TEXT,
ADD COLUMN     "mergedInto" TEXT;

-- CreateTable
CREATE TABLE "LoggedGame" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "aliases" JSONB,
    "mergedInto" TEXT,
    "importId" TEXT,
    "bggId" INTEGER,
    "wonBy" TEXT NOT NULL,
    "categories" JSONB,
    "minPlayers" INTEGER,
    "maxPlayers" INTEGER,

    CONSTRAINT "LoggedGame_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Import" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "apps" JSONB NOT NULL,
    "added" INTEGER NOT NULL,
    "updated" INTEGER NOT NULL,
    "touched" JSONB NOT NULL,

    CONSTRAINT "Import_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReplacedMatch" (
    "importId" TEXT NOT NULL,
    "matchId" TEXT NOT NULL,
    "before" JSONB NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "ReplacedMatch_pkey" PRIMARY KEY ("importId","matchId")
);

-- CreateTable
CREATE TABLE "SharedNight" (
    "key" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "night" TEXT NOT NULL,

    CONSTRAINT "SharedNight_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Pad" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "pad" JSONB NOT NULL,
    "heardAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Pad_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "LoggedGame_ownerId_idx" ON "LoggedGame"("ownerId");

-- CreateIndex
CREATE INDEX "Import_ownerId_idx" ON "Import"("ownerId");

-- CreateIndex
CREATE INDEX "SharedNight_ownerId_night_idx" ON "SharedNight"("ownerId", "night");

-- CreateIndex
CREATE UNIQUE INDEX "Pad_code_key" ON "Pad"("code");

-- CreateIndex
CREATE INDEX "Pad_ownerId_idx" ON "Pad"("ownerId");

-- CreateIndex
CREATE INDEX "Match_sourceId_idx" ON "Match"("sourceId");

-- CreateIndex
CREATE INDEX "Match_importId_idx" ON "Match"("importId");

-- AddForeignKey
ALTER TABLE "LoggedGame" ADD CONSTRAINT "LoggedGame_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Import" ADD CONSTRAINT "Import_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReplacedMatch" ADD CONSTRAINT "ReplacedMatch_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SharedNight" ADD CONSTRAINT "SharedNight_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pad" ADD CONSTRAINT "Pad_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What statistics now select by.
UPDATE "Placing" p SET night = m.night,
  contest = CASE WHEN t.seats = 1 THEN 'together' WHEN t.winners = 0 THEN 'undecided' END,
  chance = CASE WHEN t.seats > 1 AND t.winners > 0 THEN t.winners::float8 / t.seats END
FROM "Match" m, (SELECT "matchId", count(*) AS seats, count(*) FILTER (WHERE won) AS winners FROM "Placing" GROUP BY 1) t
WHERE m.id = p."matchId" AND t."matchId" = p."matchId";

-- The names in imported matches can be linked too. One that somebody has linked already is kept apart, as they never agreed to these.
CREATE TEMPORARY TABLE imported_names AS
SELECT p."matchId", p.seat, m."ownerId",
  p.name || CASE WHEN EXISTS (
    SELECT FROM "Regular" r WHERE r."ownerId" = m."ownerId" AND r."nameKey" = lower(p.name) AND r."userId" IS NOT NULL
  ) THEN ' (2)' ELSE '' END AS name
FROM "Placing" p JOIN "Match" m ON m.id = p."matchId"
WHERE m.id <> m."sourceId" AND m."ownerId" IS NOT NULL
  AND p."regularId" IS NULL AND p."userId" IS NULL AND p.bot IS NULL AND p.name <> '';

INSERT INTO "Regular" (id, "ownerId", "nameKey", name, "claimKey")
SELECT gen_random_uuid()::text, "ownerId", lower(name), min(name), gen_random_uuid()::text
FROM imported_names GROUP BY "ownerId", lower(name)
ON CONFLICT ("ownerId", "nameKey") DO NOTHING;

UPDATE "Placing" p SET "regularId" = r.id
FROM imported_names i JOIN "Regular" r ON r."ownerId" = i."ownerId" AND r."nameKey" = lower(i.name)
WHERE p."matchId" = i."matchId" AND p.seat = i.seat AND r."userId" IS NULL;

DROP TABLE imported_names;
