BEGIN;

-- The pictures of settings

CREATE TABLE "SettingPicture" (
  section TEXT NOT NULL REFERENCES "Setting" ON DELETE CASCADE ON UPDATE CASCADE,
  field TEXT NOT NULL,
  key TEXT NOT NULL REFERENCES "Picture" ON DELETE RESTRICT ON UPDATE CASCADE,
  PRIMARY KEY (section, field)
);
CREATE INDEX "SettingPicture_key_idx" ON "SettingPicture" (key);

INSERT INTO "SettingPicture" (section, field, key)
SELECT section, field, key
FROM (VALUES ('company', 'logo'), ('home', 'picture'), ('home', 'founderPicture'), ('about', 'picture')) used (section, field)
  JOIN "Setting" USING (section) JOIN "Picture" ON key = value ->> field;

-- Search

CREATE TABLE "Synonym" (
  id SERIAL NOT NULL PRIMARY KEY,
  typed TEXT NOT NULL,
  finds TEXT NOT NULL,
  version INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE "MissedSearch" (
  text TEXT NOT NULL PRIMARY KEY,
  count INTEGER NOT NULL,
  "lastDay" TEXT NOT NULL
);

-- A change to anything that is searched gives the 'search' counter a new value, by which each server knows that its
-- index is old. It is taken from the 'pages' counter, so the two are always locked in the same order.

INSERT INTO "Counter" (name, value) VALUES ('search', 0);

CREATE FUNCTION bump_search() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('lyster.search_bumped', true) IS DISTINCT FROM 'yes' THEN
    PERFORM set_config('lyster.search_bumped', 'yes', true);
    IF current_setting('lyster.pages_bumped', true) IS DISTINCT FROM 'yes' THEN
      PERFORM set_config('lyster.pages_bumped', 'yes', true);
      UPDATE "Counter" SET value = value + 1 WHERE name = 'pages';
    END IF;
    UPDATE "Counter" SET value = (SELECT value FROM "Counter" WHERE name = 'pages') WHERE name = 'search';
  END IF;
  RETURN NULL;
END $$;

DO $$
DECLARE
  searched text;
BEGIN
  FOREACH searched IN ARRAY ARRAY[
    'Brand', 'Category', 'Property', 'Product', '_ProductToProperty', 'TreatmentCategory', 'Treatment', 'Happening',
    'GlossaryEntry', 'Synonym'
  ] LOOP
    EXECUTE format(
      'CREATE CONSTRAINT TRIGGER bump_search AFTER INSERT OR UPDATE OR DELETE ON %I
       DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION bump_search()', searched);
  END LOOP;
END $$;

-- A sale or a new price changes nothing that is searched.
CREATE CONSTRAINT TRIGGER bump_search AFTER INSERT OR DELETE OR UPDATE OF size, sku, barcode, archived ON "Variant"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION bump_search();

-- Old addresses

CREATE TABLE "Redirect" (
  id SERIAL NOT NULL PRIMARY KEY,
  path TEXT NOT NULL,
  query TEXT NOT NULL,
  target TEXT NOT NULL,
  version INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX "Redirect_path_query_key" ON "Redirect" (path, query);

-- A cached page may have answered that its address is missing.
CREATE CONSTRAINT TRIGGER bump_pages AFTER INSERT OR UPDATE OR DELETE ON "Redirect"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION bump_pages();

CREATE TABLE "RedirectFile" (
  id TEXT NOT NULL PRIMARY KEY,
  content JSONB NOT NULL,
  "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE "MissingAddress" (
  path TEXT NOT NULL PRIMARY KEY,
  count INTEGER NOT NULL,
  "lastAt" TIMESTAMPTZ(3) NOT NULL
);

CREATE TABLE "ProductAlias" (
  alias TEXT NOT NULL,
  "productId" INTEGER NOT NULL REFERENCES "Product" (id) ON DELETE CASCADE ON UPDATE CASCADE,
  PRIMARY KEY (alias, "productId")
);
CREATE INDEX "ProductAlias_productId_idx" ON "ProductAlias" ("productId");

-- A name and the address that a shop has made of it have the same bare letters, whatever that shop did with signs.
CREATE FUNCTION bare_letters(text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT regexp_replace(lower(translate(
    regexp_replace(regexp_replace(regexp_replace($1, 'Æ|æ', 'ae', 'g'), 'Œ|œ', 'oe', 'g'), 'ß', 'ss', 'g'),
    'ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝàáâãäåçèéêëìíîïñòóôõöùúûüýÿØø×ČčŠšŽžŌō',
    'aaaaaaceeeeiiiinooooouuuuyaaaaaaceeeeiiiinooooouuuuyyooxccsszzoo') COLLATE "C"), '[^a-z0-9]', '', 'g')
$$;

-- WooCommerce exports no address but makes it from the name, which the owner may change after the import.
CREATE FUNCTION keep_aliases() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "ProductAlias"
  SELECT alias, NEW.id FROM unnest(ARRAY['name:' || bare_letters(NEW.name), NEW."sourceKey"]) alias
  WHERE alias ~ '^(name|shopify):.' ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

CREATE TRIGGER keep_aliases AFTER INSERT OR UPDATE OF name, "sourceKey" ON "Product"
  FOR EACH ROW EXECUTE FUNCTION keep_aliases();

INSERT INTO "ProductAlias"
SELECT alias, id FROM "Product", unnest(ARRAY['name:' || bare_letters(name), "sourceKey"]) alias
WHERE alias ~ '^(name|shopify):.';

-- Pages and letters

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

-- Vercel's page cache

CREATE TABLE "PagePurge" (id INTEGER NOT NULL PRIMARY KEY, purged JSONB, asked JSONB NOT NULL, "markBefore" TEXT);

-- Prices, stock and reviews expire only the pages that show their product.

CREATE TABLE "ProductChange" (
  subject TEXT NOT NULL PRIMARY KEY,
  tag TEXT NOT NULL,
  shown TEXT,
  version INTEGER NOT NULL
);
CREATE INDEX "ProductChange_version_idx" ON "ProductChange" (version);

INSERT INTO "Counter" (name, value) VALUES ('products', 0);

-- One version per transaction. It is taken under the pages' lock, so versions commit in order and that lock stays the last.
CREATE FUNCTION note_product_change(about text, pages text, state text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('lyster.products_bumped', true) IS DISTINCT FROM 'yes' THEN
    PERFORM set_config('lyster.products_bumped', 'yes', true);
    PERFORM FROM "Counter" WHERE name = 'pages' FOR NO KEY UPDATE;
    UPDATE "Counter" SET value = value + 1 WHERE name = 'products';
  END IF;
  INSERT INTO "ProductChange" AS old SELECT about, pages, state, value FROM "Counter" WHERE name = 'products'
  ON CONFLICT (subject) DO UPDATE SET shown = excluded.shown, version = excluded.version
  WHERE state IS NULL OR state <> old.shown;
END $$;

-- A card tells only whether any is left, and the product's own page up to three exactly: see lib/cart/lines.ts.
CREATE FUNCTION shown_of_size(v "Variant", plenty integer) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT ARRAY[v.position, v."priceOre", v."lowestPriorOre", least(v."onHand" - v.held, plenty)]::text
$$;

-- It judges the size as it is at the commit, since a hold that becomes a sale changes it twice and shows nothing new.
CREATE FUNCTION note_size_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_product_change(TG_ARGV[0] || ':size:' || v.id, TG_ARGV[0] || ':' || v."productId", shown_of_size(v, TG_ARGV[1]::int))
  FROM "Variant" v WHERE v.id = NEW.id;
  RETURN NULL;
END $$;

DROP TRIGGER bump_pages ON "Variant";
CREATE CONSTRAINT TRIGGER note_card_change AFTER UPDATE ON "Variant" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (shown_of_size(OLD, 1) <> shown_of_size(NEW, 1)) EXECUTE FUNCTION note_size_change('card', 1);
CREATE CONSTRAINT TRIGGER note_page_change AFTER UPDATE ON "Variant" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (shown_of_size(OLD, 4) <> shown_of_size(NEW, 4)) EXECUTE FUNCTION note_size_change('product', 4);

CREATE FUNCTION note_review_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_product_change('reviews:' || id, 'product:' || id, NULL) FROM unnest(ARRAY[OLD."productId", NEW."productId"]) id
  WHERE id IS NOT NULL;
  RETURN NULL;
END $$;

DROP TRIGGER bump_pages ON "ProductReview";
CREATE CONSTRAINT TRIGGER note_review_change AFTER INSERT OR UPDATE OR DELETE ON "ProductReview"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note_review_change();

CREATE FUNCTION note_author_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_product_change('reviews:' || "productId", 'product:' || "productId", NULL) FROM "ProductReview" WHERE "userId" = NEW.id;
  RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER note_author_change AFTER UPDATE ON "User" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (OLD."firstName" <> NEW."firstName") EXECUTE FUNCTION note_author_change();

-- What only the owner sees expires no page: a personal routine, a draft of a page, and her bookkeeping's settings.

DROP TRIGGER bump_pages ON "Routine";
DO $$
DECLARE
  watched text[];
BEGIN
  FOREACH watched SLICE 1 IN ARRAY ARRAY[['Routine', 'bump_pages'], ['Page', 'bump_search']] LOOP
    EXECUTE format(
      'CREATE CONSTRAINT TRIGGER is_published AFTER INSERT OR UPDATE ON %1$I DEFERRABLE INITIALLY DEFERRED
         FOR EACH ROW WHEN (NEW.published) EXECUTE FUNCTION %2$I();
       CREATE CONSTRAINT TRIGGER was_published AFTER UPDATE OR DELETE ON %1$I DEFERRABLE INITIALLY DEFERRED
         FOR EACH ROW WHEN (OLD.published) EXECUTE FUNCTION %2$I()', watched[1], watched[2]);
  END LOOP;
END $$;

DROP TRIGGER bump_pages ON "Setting";
CREATE CONSTRAINT TRIGGER bump_pages AFTER INSERT OR UPDATE ON "Setting" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (NEW.section NOT IN ('accounts', 'stripeBooks', 'letters')) EXECUTE FUNCTION bump_pages();
CREATE CONSTRAINT TRIGGER bump_pages_on_delete AFTER DELETE ON "Setting" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW EXECUTE FUNCTION bump_pages();

-- The search finds only what is switched on.
CREATE CONSTRAINT TRIGGER bump_search AFTER INSERT OR UPDATE ON "Setting" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (NEW.section IN ('giftCards', 'areas')) EXECUTE FUNCTION bump_search();

-- A shop that is older than the switches keeps all that it has shown.
INSERT INTO "Setting" (section, value)
SELECT 'areas', '{"routines": true, "aftercare": true, "glossary": true, "avoid": true, "indexShippedGlossary": true}'
WHERE EXISTS (SELECT FROM "Setting") OR EXISTS (SELECT FROM "User") OR EXISTS (SELECT FROM "Product");

CREATE OR REPLACE VIEW "LastMigration" AS SELECT '0005_site_and_cache' AS name;
COMMIT;
