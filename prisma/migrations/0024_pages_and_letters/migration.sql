BEGIN;

-- A shop that is older than the switches keeps all that it has shown.
INSERT INTO "Setting" (section, value)
SELECT 'areas', '{"routines": true, "aftercare": true, "glossary": true, "avoid": true, "indexShippedGlossary": true}'
WHERE EXISTS (SELECT FROM "Setting") OR EXISTS (SELECT FROM "User") OR EXISTS (SELECT FROM "Product");

-- The search finds only what is switched on.
DROP TRIGGER bump_search ON "Setting";
CREATE CONSTRAINT TRIGGER bump_search AFTER INSERT OR UPDATE ON "Setting" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (NEW.section IN ('giftCards', 'areas')) EXECUTE FUNCTION bump_search();

ALTER TABLE "Treatment" ADD COLUMN "priceIsFrom" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "Page" (
  id SERIAL NOT NULL PRIMARY KEY,
  slug TEXT NOT NULL,
  title TEXT NOT NULL,
  content JSONB NOT NULL,
  text TEXT NOT NULL,
  "searchTitle" TEXT NOT NULL DEFAULT '',
  description TEXT NOT NULL DEFAULT '',
  published BOOLEAN NOT NULL DEFAULT false,
  "wasPublished" BOOLEAN NOT NULL DEFAULT false,
  version INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX "Page_slug_key" ON "Page" (slug);
CREATE CONSTRAINT TRIGGER bump_search AFTER INSERT OR UPDATE OR DELETE ON "Page"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION bump_search();

CREATE TABLE "PagePicture" (
  "pageId" INTEGER NOT NULL REFERENCES "Page" ON DELETE CASCADE ON UPDATE CASCADE,
  key TEXT NOT NULL REFERENCES "Picture" ON DELETE RESTRICT ON UPDATE CASCADE,
  PRIMARY KEY ("pageId", key)
);
CREATE INDEX "PagePicture_key_idx" ON "PagePicture" (key);

CREATE TYPE "LetterState" AS ENUM ('draft', 'scheduled', 'sending', 'stopped', 'sent');

CREATE TABLE "Letter" (
  id SERIAL NOT NULL PRIMARY KEY,
  subject TEXT NOT NULL,
  content JSONB NOT NULL,
  state "LetterState" NOT NULL DEFAULT 'draft',
  "sendAt" TIMESTAMPTZ(3),
  "testedVersion" INTEGER,
  recipients INTEGER NOT NULL DEFAULT 0,
  sent INTEGER NOT NULL DEFAULT 0,
  version INTEGER NOT NULL DEFAULT 0,
  CHECK ((state = 'draft') = ("sendAt" IS NULL))
);

CREATE TABLE "LetterPicture" (
  "letterId" INTEGER NOT NULL REFERENCES "Letter" ON DELETE CASCADE ON UPDATE CASCADE,
  key TEXT NOT NULL REFERENCES "Picture" ON DELETE RESTRICT ON UPDATE CASCADE,
  PRIMARY KEY ("letterId", key)
);
CREATE INDEX "LetterPicture_key_idx" ON "LetterPicture" (key);

ALTER TABLE "Mail"
  ADD COLUMN "letterId" INTEGER REFERENCES "Letter" ON DELETE SET NULL ON UPDATE CASCADE,
  ADD COLUMN "subscriberId" INTEGER REFERENCES "Subscriber" ON DELETE SET NULL ON UPDATE CASCADE,
  ADD COLUMN "inDoubtSince" TIMESTAMPTZ(3);
CREATE UNIQUE INDEX "Mail_letterId_subscriberId_key" ON "Mail" ("letterId", "subscriberId");
CREATE INDEX "Mail_subscriberId_idx" ON "Mail" ("subscriberId");
CREATE INDEX "Mail_sentAt_idx" ON "Mail" ("sentAt");

CREATE OR REPLACE VIEW "LastMigration" AS SELECT '0024_pages_and_letters' AS name;
COMMIT;
