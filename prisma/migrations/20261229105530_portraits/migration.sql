-- AlterTable
ALTER TABLE "GameTable" ADD COLUMN     "portraits" JSONB;

-- AlterTable
ALTER TABLE "Placing" ADD COLUMN     "portrait" INTEGER;
