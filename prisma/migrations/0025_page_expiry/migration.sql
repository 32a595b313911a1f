BEGIN;

DROP TABLE "PagePurge";
CREATE TABLE "PagePurge" (id INTEGER NOT NULL PRIMARY KEY, purged JSONB, asked JSONB NOT NULL, "markBefore" TEXT);

-- Prices, stock and reviews expire only the pages that show their product.

CREATE TABLE "ProductChange" (
  subject TEXT NOT NULL PRIMARY KEY,
  "productId" INTEGER NOT NULL,
  shown TEXT,
  version INTEGER NOT NULL
);
CREATE INDEX "ProductChange_version_idx" ON "ProductChange" (version);

INSERT INTO "Counter" (name, value) VALUES ('products', 0);

-- One version per transaction. It is taken under the pages' lock, so versions commit in order and that lock stays the last.
CREATE FUNCTION note_product_change(about text, product integer, state text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('lyster.products_bumped', true) IS DISTINCT FROM 'yes' THEN
    PERFORM set_config('lyster.products_bumped', 'yes', true);
    PERFORM FROM "Counter" WHERE name = 'pages' FOR NO KEY UPDATE;
    UPDATE "Counter" SET value = value + 1 WHERE name = 'products';
  END IF;
  INSERT INTO "ProductChange" AS old SELECT about, product, state, value FROM "Counter" WHERE name = 'products'
  ON CONFLICT (subject) DO UPDATE SET shown = excluded.shown, version = excluded.version
  WHERE state IS NULL OR state <> old.shown;
END $$;

-- A page tells up to three in stock exactly: see FEW_LEFT in lib/cart/lines.ts.
CREATE FUNCTION shown_of_size(v "Variant") RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT ARRAY[v.position, v."priceOre", v."lowestPriorOre", least(v."onHand" - v.held, 4)]::text
$$;

-- It judges the size as it is at the commit, since a hold that becomes a sale changes it twice and shows nothing new.
CREATE FUNCTION note_size_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_product_change('size:' || v.id, v."productId", shown_of_size(v)) FROM "Variant" v WHERE v.id = NEW.id;
  RETURN NULL;
END $$;

DROP TRIGGER bump_pages ON "Variant";
CREATE CONSTRAINT TRIGGER note_size_change AFTER UPDATE ON "Variant" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (shown_of_size(OLD) <> shown_of_size(NEW)) EXECUTE FUNCTION note_size_change();

CREATE FUNCTION note_review_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_product_change('reviews:' || id, id, NULL) FROM unnest(ARRAY[OLD."productId", NEW."productId"]) id
  WHERE id IS NOT NULL;
  RETURN NULL;
END $$;

DROP TRIGGER bump_pages ON "ProductReview";
CREATE CONSTRAINT TRIGGER note_review_change AFTER INSERT OR UPDATE OR DELETE ON "ProductReview"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note_review_change();

CREATE FUNCTION note_author_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM note_product_change('reviews:' || "productId", "productId", NULL) FROM "ProductReview" WHERE "userId" = NEW.id;
  RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER note_author_change AFTER UPDATE ON "User" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (OLD."firstName" <> NEW."firstName") EXECUTE FUNCTION note_author_change();

-- What only the owner sees expires no page: a personal routine, a draft of a page, and her bookkeeping's settings.

DROP TRIGGER bump_pages ON "Routine";
DROP TRIGGER bump_search ON "Page";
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

CREATE OR REPLACE VIEW "LastMigration" AS SELECT '0025_page_expiry' AS name;
COMMIT;
