BEGIN;

-- Products and treatments

ALTER TABLE "Product" DROP "searchText";
ALTER TABLE "Brand" DROP "searchText";
ALTER TABLE "ProductPicture" DROP CONSTRAINT at_most_three;
ALTER TABLE "ProductPicture" ADD CONSTRAINT at_most_eight CHECK (position BETWEEN 0 AND 7);

CREATE TYPE "VariantKind" AS ENUM ('size', 'shade', 'scent');
ALTER TABLE "Product" ADD "variantKind" "VariantKind" NOT NULL DEFAULT 'size';

ALTER TABLE "Treatment" ADD COLUMN "priceIsFrom" BOOLEAN NOT NULL DEFAULT false;

-- Campaigns and codes

ALTER TABLE "Campaign" ADD everything BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "DiscountCode"
  ADD limited BOOLEAN NOT NULL DEFAULT false,
  ADD "brandId" INTEGER REFERENCES "Brand" (id) ON DELETE SET NULL ON UPDATE CASCADE,
  ADD "categoryId" INTEGER REFERENCES "Category" (id) ON DELETE SET NULL ON UPDATE CASCADE,
  ADD CONSTRAINT limited_to_one_thing CHECK (num_nonnulls("brandId", "categoryId") <= limited::int);

-- Imports

ALTER TABLE "ImportFile" ADD original BYTEA;
ALTER TABLE "PictureImport" ADD replaces TEXT;

CREATE TABLE "ColumnMatch" (
  headings TEXT NOT NULL PRIMARY KEY,
  kind TEXT NOT NULL,
  fields JSONB NOT NULL,
  "savedAt" TIMESTAMPTZ(3) NOT NULL
);

-- Purchase prices, and more ways for stock to move

ALTER TABLE "Variant" ADD "costOre" INTEGER CONSTRAINT cost_not_negative CHECK ("costOre" >= 0);

ALTER TYPE "StockReason" ADD VALUE 'counter';
ALTER TYPE "StockReason" ADD VALUE 'used';
ALTER TYPE "StockReason" ADD VALUE 'tester';
ALTER TYPE "StockReason" ADD VALUE 'discarded';

ALTER TABLE "StockMovement" ADD sheet TEXT;
CREATE INDEX "StockMovement_sheet_idx" ON "StockMovement" (sheet);

CREATE TABLE "LotCost" (
  "movementId" INTEGER NOT NULL PRIMARY KEY REFERENCES "StockMovement" (id) ON DELETE RESTRICT ON UPDATE CASCADE,
  "costOre" INTEGER NOT NULL CONSTRAINT cost_not_negative CHECK ("costOre" >= 0)
);

-- A lot is a ledger row that brings in new goods. It keeps the purchase price that its size had then, or else the first
-- that the size gets, whoever sets it.

CREATE INDEX lots_newest_first ON "StockMovement" ("variantId", id DESC) INCLUDE (change, "createdAt")
  WHERE change > 0 AND "undoesId" IS NULL AND reason IN ('delivery', 'count');
CREATE INDEX moved_by_tests ON "StockMovement" (id) WHERE reason = 'test';
CREATE INDEX "StockMovement_createdAt_idx" ON "StockMovement" ("createdAt");

CREATE FUNCTION price_new_lot() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "LotCost" ("movementId", "costOre")
  SELECT NEW.id, "costOre" FROM "Variant" WHERE id = NEW."variantId" AND "costOre" IS NOT NULL;
  RETURN NULL;
END $$;

CREATE FUNCTION price_earlier_lots() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "LotCost" ("movementId", "costOre")
  SELECT id, NEW."costOre" FROM "StockMovement"
  WHERE "variantId" = NEW.id AND change > 0 AND "undoesId" IS NULL AND reason IN ('delivery', 'count')
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

CREATE TRIGGER price_new_lot AFTER INSERT ON "StockMovement" FOR EACH ROW
  WHEN (NEW.change > 0 AND NEW."undoesId" IS NULL AND NEW.reason IN ('delivery', 'count'))
  EXECUTE FUNCTION price_new_lot();
CREATE TRIGGER price_earlier_lots AFTER UPDATE OF "costOre" ON "Variant" FOR EACH ROW
  WHEN (OLD."costOre" IS NULL AND NEW."costOre" IS NOT NULL) EXECUTE FUNCTION price_earlier_lots();

-- Routines

ALTER TABLE "Routine" ADD COLUMN "revokedTokens" TEXT[] DEFAULT ARRAY[]::TEXT[];

ALTER TABLE "RoutineStep" ADD COLUMN "variantId" INTEGER;
CREATE INDEX "RoutineStep_variantId_idx" ON "RoutineStep"("variantId");
ALTER TABLE "RoutineStep" ADD CONSTRAINT "RoutineStep_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- Doubt about ingredients

ALTER TABLE "Product"
  ADD COLUMN "relatedSlugs" TEXT[] DEFAULT ARRAY[]::TEXT[],
  ADD COLUMN "doubtfulGroups" TEXT[] DEFAULT ARRAY[]::TEXT[],
  ADD COLUMN "knownNames" INTEGER NOT NULL DEFAULT 0,
  ADD COLUMN "ingredientSearch" TEXT NOT NULL DEFAULT '';

ALTER TABLE "GlossaryEntry" ADD COLUMN "groupsAnswered" BOOLEAN NOT NULL DEFAULT true;

CREATE TABLE "IngredientAnswer" (
    "id" SERIAL NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "sameAs" TEXT,
    "groups" TEXT[],

    CONSTRAINT "IngredientAnswer_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "IngredientAnswer_key_key" ON "IngredientAnswer"("key");

CREATE CONSTRAINT TRIGGER bump_pages AFTER INSERT OR UPDATE OR DELETE ON "IngredientAnswer"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION bump_pages();

UPDATE "GlossaryEntry" SET "groupsAnswered" = false WHERE coalesce(cardinality("groups"), 0) = 0;

-- Until maintenance has read a list anew, every group that the old reading did not find is in doubt.
UPDATE "Product" SET
  "knownNames" = coalesce(cardinality("ingredientSlugs"), 0),
  "ingredientSearch" = coalesce(translate(lower(array_to_string("unknownIngredients", ',')), 'ÅÄÖ', 'åäö'), ''),
  "doubtfulGroups" = ARRAY(
    SELECT unnest(ARRAY[
      'parfym', 'eteriska-oljor', 'retinoider', 'aha', 'bha', 'uttorkande-alkohol', 'notoljor', 'silikoner',
      'sulfater', 'parabener', 'c-vitamin', 'enzymer', 'kemiska-uv-filter', 'animaliskt'
    ])
    EXCEPT SELECT unnest("ingredientGroups")
  );

-- The price history says whether the public was offered each price.

ALTER TABLE "PriceChange" ADD COLUMN "offered" BOOLEAN;

DROP TRIGGER record_first_price ON "Variant";
DROP TRIGGER record_new_price ON "Variant";
DROP FUNCTION record_price();

CREATE FUNCTION record_price() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "PriceChange" ("variantId", "priceOre", offered, at)
  SELECT v.id, v."priceOre", p.status = 'published' AND NOT v.archived, clock_timestamp()
  FROM "Variant" v JOIN "Product" p ON p.id = v."productId" WHERE v.id = NEW.id;
  RETURN NULL;
END $$;

CREATE FUNCTION record_prices_of_product() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "PriceChange" ("variantId", "priceOre", offered, at)
  SELECT v.id, v."priceOre", p.status = 'published', clock_timestamp()
  FROM "Variant" v JOIN "Product" p ON p.id = v."productId" WHERE p.id = NEW.id AND NOT v.archived;
  RETURN NULL;
END $$;

-- They wait for the commit and read the rows anew, since nobody is offered what a transaction passes through.
CREATE CONSTRAINT TRIGGER record_first_price AFTER INSERT ON "Variant" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW EXECUTE FUNCTION record_price();
CREATE CONSTRAINT TRIGGER record_new_price AFTER UPDATE ON "Variant" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (NEW."priceOre" <> OLD."priceOre" OR NEW.archived <> OLD.archived) EXECUTE FUNCTION record_price();
CREATE CONSTRAINT TRIGGER record_new_status AFTER UPDATE ON "Product" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW WHEN (NEW.status <> OLD.status) EXECUTE FUNCTION record_prices_of_product();

-- Earlier rows do not say when a product was hidden, and stay unknown. Only a published size's latest is certain.
UPDATE "PriceChange" c SET offered = true
FROM "Variant" v JOIN "Product" p ON p.id = v."productId"
WHERE v.id = c."variantId" AND p.status = 'published' AND NOT v.archived
  AND c.id IN (SELECT max(id) FROM "PriceChange" GROUP BY "variantId");

-- A running reduction keeps its label only if the size is known to have been for sale in the 30 days before it:
-- its product has never been edited, and so never been hidden, or someone took the size to the checkout in those days.
UPDATE "Variant" v SET "lowestPriorOre" = NULL
FROM "Product" p
WHERE p.id = v."productId" AND v."lowestPriorOre" IS NOT NULL AND NOT (
  v."lowestPriorOre" > v."priceOre" AND p.status = 'published' AND NOT v.archived AND (
    p.version = 0 OR EXISTS (
      SELECT FROM "OrderLine" line JOIN "Order" o ON o.id = line."orderId",
        (SELECT max(at) AS began FROM "PriceChange" WHERE "variantId" = v.id) reduction
      WHERE line."variantId" = v.id AND o."createdAt" < began AND o."createdAt" > began - interval '30 days')));

INSERT INTO "PriceChange" ("variantId", "priceOre", offered)
SELECT v.id, v."priceOre", false FROM "Variant" v JOIN "Product" p ON p.id = v."productId"
WHERE p.status = 'draft' AND NOT v.archived ORDER BY v.id;

CREATE OR REPLACE VIEW "LastMigration" AS SELECT '0003_catalogue_and_stock' AS name;
COMMIT;
