BEGIN;

CREATE TABLE "DaySum" (
  key TEXT NOT NULL PRIMARY KEY,
  day TEXT NOT NULL,
  kind "EntryKind" NOT NULL,
  role "AccountRole" NOT NULL,
  sold "LineKind",
  "vatRate" INTEGER,
  "amountOre" BIGINT NOT NULL,
  orders INTEGER NOT NULL
);
CREATE INDEX "DaySum_day_idx" ON "DaySum" (day);

-- The journal only grows, so its sums are only ever added to.
CREATE FUNCTION add_to_day_sums(first_entry integer, last_entry integer) RETURNS void LANGUAGE sql AS $$
  INSERT INTO "DaySum" AS old
  SELECT concat(day, '/', kind, '/', role, '/', sold, '/', "vatRate"), day, kind, role, sold, "vatRate", sum("amountOre"),
    count(*) FILTER (WHERE kind = 'sale' AND posting.id = (
      SELECT min(id) FROM "Posting" WHERE "entryId" = entry.id AND sold IN ('goods', 'shipping')))
  FROM "JournalEntry" entry JOIN "Posting" posting ON "entryId" = entry.id
  WHERE entry.id BETWEEN first_entry AND last_entry GROUP BY day, kind, role, sold, "vatRate"
  ON CONFLICT (key) DO UPDATE SET "amountOre" = old."amountOre" + excluded."amountOre", orders = old.orders + excluded.orders
$$;

-- At the commit and under the pages' lock, so that two entries cannot wait for each other's rows.
CREATE FUNCTION sum_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM FROM "Counter" WHERE name = 'pages' FOR NO KEY UPDATE;
  PERFORM add_to_day_sums(NEW.id, NEW.id);
  RETURN NULL;
END $$;

SELECT add_to_day_sums(min(id), max(id)) FROM "JournalEntry";
CREATE CONSTRAINT TRIGGER sum_entry AFTER INSERT ON "JournalEntry" DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW EXECUTE FUNCTION sum_entry();

ALTER TABLE "OrderLine" ADD "undoneQuantity" INTEGER NOT NULL DEFAULT 0, ADD "undoneOre" INTEGER NOT NULL DEFAULT 0;

-- Maintenance works them out.
UPDATE "Order" SET "flagsOutdated" = true WHERE "checkoutState" = 'paid' AND (status = 'cancelled' OR id IN (
  SELECT "orderId" FROM "Refund" UNION SELECT "orderId" FROM "Payment" WHERE dispute = 'lost'));

CREATE OR REPLACE VIEW "LastMigration" AS SELECT '0026_day_sums' AS name;
COMMIT;
