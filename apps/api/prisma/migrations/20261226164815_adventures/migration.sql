-- AlterTable
ALTER TABLE "ModelCall" ADD COLUMN     "adventureId" UUID;

-- CreateTable
CREATE TABLE "Adventure" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "card" JSON NOT NULL,
    "version" JSON,
    "previous" JSON,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "status" TEXT NOT NULL,
    "task" JSON,
    "jobId" UUID,
    "runId" UUID,
    "report" JSON NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Adventure_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Adventure_userId_idx" ON "Adventure"("userId");

-- CreateIndex
CREATE INDEX "Adventure_status_idx" ON "Adventure"("status");

-- CreateIndex
CREATE INDEX "ModelCall_adventureId_idx" ON "ModelCall"("adventureId");

-- AddForeignKey
ALTER TABLE "ModelCall" ADD CONSTRAINT "ModelCall_adventureId_fkey" FOREIGN KEY ("adventureId") REFERENCES "Adventure"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Adventure" ADD CONSTRAINT "Adventure_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
