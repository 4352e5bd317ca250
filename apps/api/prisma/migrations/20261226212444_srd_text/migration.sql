-- CreateTable
CREATE TABLE "SrdSection" (
    "id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "context" TEXT NOT NULL,
    "parentId" TEXT,
    "markdown" TEXT NOT NULL,
    "plain" TEXT NOT NULL,
    "words" tsvector NOT NULL,

    CONSTRAINT "SrdSection_pkey" PRIMARY KEY ("id")
);
