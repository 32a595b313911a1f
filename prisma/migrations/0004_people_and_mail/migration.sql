BEGIN;

-- The outbox, logins and a change of address

ALTER TABLE "Mail"
  ADD COLUMN "topic" TEXT,
  ADD COLUMN "expiresAt" TIMESTAMPTZ(3),
  ADD COLUMN "leasedUntil" TIMESTAMPTZ(3),
  ADD COLUMN "slowdowns" INTEGER NOT NULL DEFAULT 0;

CREATE INDEX "Mail_topic_idx" ON "Mail"("topic");

ALTER TABLE "StockAlert" ADD COLUMN "mailId" TEXT;

CREATE UNIQUE INDEX "StockAlert_mailId_key" ON "StockAlert"("mailId");

ALTER TABLE "StockAlert" ADD CONSTRAINT "StockAlert_mailId_fkey" FOREIGN KEY ("mailId") REFERENCES "Mail"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Login"
  ADD COLUMN "closed" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "offeredSecret" TEXT;

CREATE TABLE "EmailChange" (
    "userId" INTEGER NOT NULL,
    "email" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "EmailChange_pkey" PRIMARY KEY ("userId")
);

ALTER TABLE "EmailChange" ADD CONSTRAINT "EmailChange_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Links that are waiting in the outbox get the topic and the end that a new one would have.

UPDATE "Mail" SET
  "topic" = (SELECT 'reset:' || id FROM "User" WHERE email = "Mail"."to"),
  "expiresAt" = "createdAt" + interval '1 hour'
WHERE "sentAt" IS NULL AND subject = 'Välj ett nytt lösenord';

UPDATE "Mail" SET
  "topic" = (SELECT 'newsletter:' || id FROM "Subscriber" WHERE email = "Mail"."to"),
  "expiresAt" = "createdAt" + interval '7 days'
WHERE "sentAt" IS NULL AND subject = 'Bekräfta din prenumeration';

ALTER TABLE "Submission" ADD COLUMN "outcome" TEXT;

-- What became of a mail

CREATE TYPE "MailSetback" AS ENUM ('bounced', 'complained', 'failed', 'suppressed');
ALTER TABLE "Mail" ADD reference TEXT, ADD setback "MailSetback",
  ADD "orderId" TEXT REFERENCES "Order" ON DELETE CASCADE ON UPDATE CASCADE;
CREATE UNIQUE INDEX "Mail_reference_key" ON "Mail" (reference);
CREATE INDEX "Mail_orderId_idx" ON "Mail" ("orderId");

-- Mailed codes

-- No earlier release recorded a proof, so every existing address counts as unproved.
ALTER TABLE "User"
  ADD COLUMN "emailProvedAt" TIMESTAMPTZ(3),
  ALTER COLUMN "passwordHash" DROP NOT NULL,
  ADD CONSTRAINT "User_admin_has_password" CHECK (role <> 'admin' OR "passwordHash" IS NOT NULL);

CREATE TABLE "MailedCode" (
    "id" SERIAL NOT NULL,
    "requestId" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "codeHash" TEXT NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "spent" BOOLEAN NOT NULL DEFAULT false,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MailedCode_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "MailedCode_requestId_idx" ON "MailedCode"("requestId");

-- The owner's file on a customer

CREATE TABLE "CustomerNote" (
  "userId" INTEGER NOT NULL PRIMARY KEY REFERENCES "User" ON DELETE CASCADE ON UPDATE CASCADE,
  text TEXT NOT NULL,
  version INTEGER NOT NULL DEFAULT 0
);

ALTER TABLE "Routine" ADD "userId" INTEGER REFERENCES "User" ON DELETE SET NULL ON UPDATE CASCADE;
CREATE INDEX "Routine_userId_idx" ON "Routine" ("userId");

-- Subscribers

ALTER TABLE "Subscriber" ADD source TEXT NOT NULL DEFAULT '';

CREATE TABLE "FormerSubscriber" (
  digest TEXT NOT NULL PRIMARY KEY,
  "leftAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- Leaving the list left no trace until now, except in the outbox: someone who was asked to confirm and is not listed.
INSERT INTO "FormerSubscriber" (digest)
SELECT DISTINCT encode(sha256(convert_to("to", 'UTF8')), 'hex') FROM "Mail"
WHERE subject = 'Bekräfta din prenumeration' AND "to" NOT IN (SELECT email FROM "Subscriber");

-- The status page

CREATE TABLE "Webhook" (
  service TEXT NOT NULL PRIMARY KEY,
  reference TEXT NOT NULL,
  secret TEXT NOT NULL
);

CREATE TABLE "Observation" (
  subject TEXT NOT NULL PRIMARY KEY,
  problem TEXT,
  at TIMESTAMPTZ(3) NOT NULL
);

-- A shop that has opened without a phone number stays open.

INSERT INTO "Setting" (section, value)
SELECT 'upgrade', '{"openedWithoutPhone": true}'
FROM "Setting" company, "Setting" contact
WHERE company.section = 'company' AND contact.section = 'contact' AND coalesce(contact.value ->> 'phone', '') = ''
  AND '' <> ALL (ARRAY[company.value ->> 'legalName', company.value ->> 'orgNumber',
    contact.value ->> 'street', contact.value ->> 'city', contact.value ->> 'email']);

CREATE OR REPLACE VIEW "LastMigration" AS SELECT '0004_people_and_mail' AS name;
COMMIT;
