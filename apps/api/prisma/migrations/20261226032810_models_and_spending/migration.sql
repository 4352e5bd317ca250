-- AlterTable
ALTER TABLE "User" ADD COLUMN     "owner" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "verifier" TEXT;

-- CreateTable
CREATE TABLE "Server" (
    "id" BOOLEAN NOT NULL DEFAULT true,
    "ownerCodeHash" TEXT,
    "shared" BOOLEAN,
    "monthlyCap" DOUBLE PRECISION,

    CONSTRAINT "Server_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Connection" (
    "id" TEXT NOT NULL,
    "userId" UUID,
    "provider" TEXT NOT NULL,
    "sealedKey" TEXT,
    "baseUrl" TEXT,
    "model" TEXT,
    "fallbackModel" TEXT,
    "contextTokens" INTEGER,
    "tools" TEXT,

    CONSTRAINT "Connection_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ModelCall" (
    "id" UUID NOT NULL,
    "campaignId" UUID,
    "turn" INTEGER NOT NULL,
    "task" TEXT NOT NULL,
    "provider" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "onServer" BOOLEAN NOT NULL,
    "inputTokens" INTEGER NOT NULL,
    "cachedTokens" INTEGER NOT NULL,
    "outputTokens" INTEGER NOT NULL,
    "dollars" DOUBLE PRECISION NOT NULL,
    "estimated" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ModelCall_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Connection_userId_idx" ON "Connection"("userId");

-- CreateIndex
CREATE INDEX "ModelCall_campaignId_turn_idx" ON "ModelCall"("campaignId", "turn");

-- CreateIndex
CREATE INDEX "ModelCall_onServer_createdAt_idx" ON "ModelCall"("onServer", "createdAt");

-- AddForeignKey
ALTER TABLE "Connection" ADD CONSTRAINT "Connection_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelCall" ADD CONSTRAINT "ModelCall_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE SET NULL ON UPDATE CASCADE;
