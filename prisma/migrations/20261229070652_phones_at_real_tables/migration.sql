-- CreateTable
CREATE TABLE "PhoneRequest" (
    "tableId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "seerId" TEXT,
    "seat" INTEGER NOT NULL,
    "move" JSON NOT NULL,
    "status" TEXT NOT NULL,
    "refusal" JSONB,
    "sentAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PhoneRequest_pkey" PRIMARY KEY ("tableId","id")
);

-- CreateTable
CREATE TABLE "Mirror" (
    "tableId" TEXT NOT NULL,
    "broadcast" JSONB NOT NULL,
    "heardAt" TIMESTAMPTZ(3) NOT NULL,
    "speaker" TEXT,
    "speaksUntil" TIMESTAMPTZ(3),

    CONSTRAINT "Mirror_pkey" PRIMARY KEY ("tableId")
);

-- CreateIndex
CREATE INDEX "PhoneRequest_seerId_idx" ON "PhoneRequest"("seerId");

-- AddForeignKey
ALTER TABLE "PhoneRequest" ADD CONSTRAINT "PhoneRequest_seerId_fkey" FOREIGN KEY ("seerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PhoneRequest" ADD CONSTRAINT "PhoneRequest_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mirror" ADD CONSTRAINT "Mirror_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "GameTable"("id") ON DELETE CASCADE ON UPDATE CASCADE;
