BEGIN;

-- Payments

ALTER TYPE "PaymentState" RENAME TO "CheckoutState";
ALTER TABLE "Order" RENAME payment TO "checkoutState";
ALTER INDEX "Order_payment_status_idx" RENAME TO "Order_checkoutState_status_idx";

CREATE TYPE "PaymentMethod" AS ENUM ('stripe', 'card');
CREATE TYPE "PaymentState" AS ENUM ('open', 'processing', 'received', 'void');
CREATE TYPE "DisputeState" AS ENUM ('inquiry', 'open', 'closed', 'lost');

CREATE TABLE "Payment" (
  id TEXT NOT NULL PRIMARY KEY,
  "orderId" TEXT NOT NULL REFERENCES "Order" ON DELETE CASCADE ON UPDATE CASCADE,
  method "PaymentMethod" NOT NULL,
  state "PaymentState" NOT NULL DEFAULT 'open',
  "amountOre" INTEGER NOT NULL CONSTRAINT amount_not_negative CHECK ("amountOre" >= 0),
  currency TEXT NOT NULL DEFAULT 'sek',
  reference TEXT,
  "sessionId" TEXT,
  "returnOrigin" TEXT,
  dispute "DisputeState",
  "syncedAt" TIMESTAMPTZ(3),
  "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE UNIQUE INDEX "Payment_reference_key" ON "Payment" (reference);
CREATE UNIQUE INDEX "Payment_sessionId_key" ON "Payment" ("sessionId");
CREATE UNIQUE INDEX "Payment_id_orderId_key" ON "Payment" (id, "orderId");
CREATE INDEX "Payment_orderId_idx" ON "Payment" ("orderId");

-- Each order had exactly one payment, which takes the order's id.
INSERT INTO "Payment" (id, "orderId", method, state, "amountOre", currency, reference, "sessionId", "returnOrigin",
  dispute, "syncedAt", "createdAt")
SELECT id, id, 'stripe',
  CASE "checkoutState"
    WHEN 'open' THEN 'open' WHEN 'processing' THEN 'processing' WHEN 'released' THEN 'void' ELSE 'received'
  END::"PaymentState",
  coalesce("paidOre", "totalOre"), coalesce("paidCurrency", 'sek'), "paymentIntentId", "sessionId", "returnOrigin",
  CASE
    WHEN dispute IN ('warning_needs_response', 'warning_under_review') THEN 'inquiry'
    WHEN dispute IN ('needs_response', 'under_review') THEN 'open' WHEN dispute = 'lost' THEN 'lost' WHEN dispute <> '' THEN 'closed'
  END::"DisputeState",
  "syncedAt", "createdAt"
FROM "Order";

ALTER TABLE "Order" DROP CONSTRAINT paid_in_full, DROP "sessionId", DROP "paymentIntentId", DROP "paidOre",
  DROP "paidCurrency", DROP "returnOrigin", DROP dispute, DROP "syncedAt";

CREATE FUNCTION require_full_payment() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  -- The trigger's argument names the column that holds the order's id.
  ids text[] := ARRAY[to_jsonb(NEW) ->> TG_ARGV[0], to_jsonb(OLD) ->> TG_ARGV[0]];
BEGIN
  IF EXISTS (
    SELECT FROM "Order" o WHERE id = ANY(ids) AND "checkoutState" = 'paid' AND "totalOre" <> (
      SELECT coalesce(sum("amountOre"), 0) FROM "Payment"
      WHERE "orderId" = o.id AND state = 'received' AND currency = 'sek'))
  THEN
    RAISE EXCEPTION '%: %', TG_TABLE_NAME, TG_NAME USING ERRCODE = 'check_violation';
  END IF;
  RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER paid_in_full AFTER INSERT OR UPDATE OF "checkoutState", "totalOre" ON "Order"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION require_full_payment('id');
CREATE CONSTRAINT TRIGGER paid_in_full AFTER INSERT OR DELETE OR UPDATE OF "orderId", state, "amountOre", currency ON "Payment"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION require_full_payment('orderId');

-- Refunds

ALTER TABLE "Refund" RENAME "stripeId" TO reference;
ALTER INDEX "Refund_stripeId_key" RENAME TO "Refund_reference_key";
ALTER TABLE "Refund" ADD "paymentId" TEXT, ADD "deductionOre" INTEGER NOT NULL DEFAULT 0;
UPDATE "Refund" SET "paymentId" = "orderId";

-- A deduction was stored as "Avdrag 1 234,50 kr: the reason", with no-break spaces in the amount.
UPDATE "Refund" SET
  "deductionOre" = regexp_replace(split_part(reason, ': ', 1), '[^0-9]', '', 'g')::int,
  reason = substr(reason, strpos(reason, ': ') + 2)
WHERE reason <> '';

ALTER TABLE "Refund" ALTER "paymentId" SET NOT NULL,
  ADD CONSTRAINT "Refund_paymentId_orderId_fkey" FOREIGN KEY ("paymentId", "orderId") REFERENCES "Payment" (id, "orderId")
    ON DELETE RESTRICT ON UPDATE CASCADE,
  ADD CONSTRAINT deduction_not_negative CHECK ("deductionOre" >= 0);
CREATE INDEX "Refund_paymentId_idx" ON "Refund" ("paymentId");

-- The journal

CREATE TYPE "AccountRole" AS ENUM
  ('receivable', 'bank', 'sales25', 'sales12', 'sales6', 'sales0', 'freight', 'vat25', 'vat12', 'vat6', 'giftCards',
   'expiredCards', 'fees', 'disputes', 'reverseFees', 'reverseVatOut', 'reverseVatIn');

CREATE TABLE "JournalEntry" (
  id SERIAL NOT NULL PRIMARY KEY,
  kind "EntryKind" NOT NULL,
  day TEXT NOT NULL CONSTRAINT is_a_day CHECK (day ~ '^\d{4}-\d\d-\d\d$'),
  text TEXT NOT NULL,
  "sourceKey" TEXT NOT NULL,
  "orderId" TEXT REFERENCES "Order" ON DELETE RESTRICT ON UPDATE CASCADE,
  "creditNote" INTEGER,
  "postingCount" INTEGER NOT NULL
);
CREATE UNIQUE INDEX "JournalEntry_sourceKey_key" ON "JournalEntry" ("sourceKey");
CREATE INDEX "JournalEntry_day_idx" ON "JournalEntry" (day);
CREATE INDEX "JournalEntry_orderId_idx" ON "JournalEntry" ("orderId");

CREATE TABLE "Posting" (
  id SERIAL NOT NULL PRIMARY KEY,
  "entryId" INTEGER NOT NULL REFERENCES "JournalEntry" ON DELETE RESTRICT ON UPDATE CASCADE,
  role "AccountRole" NOT NULL,
  "amountOre" INTEGER NOT NULL,
  sold "LineKind",
  "vatRate" INTEGER,
  CONSTRAINT sold_at_a_rate CHECK ((sold IS NULL) = ("vatRate" IS NULL))
);
CREATE INDEX "Posting_entryId_idx" ON "Posting" ("entryId");

CREATE TEMPORARY TABLE postings AS
  SELECT id AS "entryId", 'receivable' AS role, "amountOre", NULL::"LineKind" AS sold, NULL::int AS "vatRate"
  FROM "BookEntry"
  UNION ALL
  SELECT "entryId", CASE kind WHEN 'shipping' THEN 'freight' ELSE 'sales' || "vatRate" END, -sum("netOre"), kind, "vatRate"
  FROM "BookLine" GROUP BY "entryId", kind, "vatRate"
  UNION ALL
  SELECT "entryId", 'vat' || "vatRate", -sum("vatOre"), kind, "vatRate"
  FROM "BookLine" WHERE "vatRate" > 0 GROUP BY "entryId", kind, "vatRate";

INSERT INTO "JournalEntry" (id, kind, day, text, "sourceKey", "orderId", "creditNote", "postingCount")
SELECT entry.id, kind, day,
  CASE kind
    WHEN 'sale' THEN format('Webborder %s', o.number)
    WHEN 'refund' THEN format('Kreditnota %s, webborder %s', "creditNote", o.number)
    WHEN 'reversal' THEN format('Återförd kreditnota %s, webborder %s', "creditNote", o.number)
  END,
  kind || ':' || coalesce(refund.id, o.id), o.id, "creditNote", counted.postings
FROM "BookEntry" entry
  JOIN "Order" o ON o.id = entry."orderId"
  JOIN (SELECT "entryId", count(*) AS postings FROM postings GROUP BY "entryId") counted ON "entryId" = entry.id
  LEFT JOIN "Refund" refund ON refund.number = "creditNote";
SELECT setval('"JournalEntry_id_seq"', max(id)) FROM "JournalEntry";

INSERT INTO "Posting" ("entryId", role, "amountOre", sold, "vatRate")
SELECT "entryId", role::"AccountRole", "amountOre", sold, "vatRate" FROM postings
ORDER BY "entryId", role::"AccountRole", sold, "vatRate";

DROP TABLE postings, "BookLine", "BookEntry";

CREATE FUNCTION require_balance() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  -- The trigger's argument names the column that holds the entry's id.
  entry int := to_jsonb(NEW) ->> TG_ARGV[0];
BEGIN
  IF EXISTS (
    SELECT FROM "JournalEntry", (SELECT count(*), sum("amountOre") FROM "Posting" WHERE "entryId" = entry) found
    WHERE id = entry AND (found.count <> "postingCount" OR found.sum <> 0))
  THEN
    RAISE EXCEPTION '%: %', TG_TABLE_NAME, TG_NAME USING ERRCODE = 'check_violation';
  END IF;
  RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER whole_and_balanced AFTER INSERT ON "JournalEntry"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION require_balance('id');
CREATE CONSTRAINT TRIGGER whole_and_balanced AFTER INSERT ON "Posting"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION require_balance('entryId');
CREATE TRIGGER rows_are_only_added BEFORE UPDATE OR DELETE ON "JournalEntry" FOR EACH ROW EXECUTE FUNCTION refuse();
CREATE TRIGGER rows_are_only_added BEFORE UPDATE OR DELETE ON "Posting" FOR EACH ROW EXECUTE FUNCTION refuse();

-- History

CREATE TYPE "Actor" AS ENUM ('customer', 'owner', 'provider', 'system');
ALTER TABLE "OrderEvent" ADD type TEXT, ADD data JSONB, ADD actor "Actor";
UPDATE "OrderEvent" SET
  type = CASE WHEN "isNote" THEN 'note' ELSE 'text' END,
  data = jsonb_build_object('text', text),
  actor = CASE WHEN "isNote" THEN 'owner'::"Actor" END;
ALTER TABLE "OrderEvent" ALTER type SET NOT NULL, ALTER data SET NOT NULL, DROP text, DROP "isNote";

-- A failed refund keeps its goods and its money until the owner resolves it, and a deduction belongs to its lines.

CREATE TYPE "RefundResolution" AS ENUM ('retried', 'paidElsewhere', 'abandoned');
ALTER TABLE "Refund" ADD resolution "RefundResolution";

-- One flag stood both for a new try and for "solved another way". A refund that Stripe refused outright had moved
-- nothing and was promised to nobody, so on an order that goes on, dismissing it stays without effect.
UPDATE "Refund" failed SET resolution = CASE
    WHEN EXISTS (SELECT FROM "Refund" later
                 WHERE later."orderId" = failed."orderId" AND later.id <> failed.id AND later."createdAt" >= failed."failedAt")
      THEN 'retried'
    WHEN "bookedAt" IS NULL AND o.status <> 'cancelled' THEN 'abandoned'
    ELSE 'paidElsewhere'
  END::"RefundResolution"
FROM "Order" o WHERE o.id = "orderId" AND failed.status = 'failed' AND acknowledged;

-- Such a refund's goods stayed on the packing slip, so they left with the parcel.
UPDATE "Refund" refund SET restock = false
FROM "Order" o WHERE o.id = "orderId" AND "bookedAt" IS NULL AND "handedOverAt" > refund."createdAt";

ALTER TABLE "Refund" DROP acknowledged, ADD "afterHandOver" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Refund" refund SET "afterHandOver" = true
FROM "Order" o WHERE o.id = "orderId" AND "handedOverAt" <= refund."createdAt";

-- A deduction was shared over the lines as the refund was. The running sums round so that the parts add up.
ALTER TABLE "RefundLine" ADD "deductionOre" INTEGER NOT NULL DEFAULT 0
  CONSTRAINT deduction_not_negative CHECK ("deductionOre" >= 0);
UPDATE "RefundLine" line SET "deductionOre" = round(rate * up_to) - round(rate * (up_to - line."amountOre"))
FROM (
  SELECT "refundId", "orderLineId", refund."deductionOre"::numeric / refund."amountOre" AS rate,
    sum(part."amountOre") OVER (PARTITION BY "refundId" ORDER BY "orderLineId") AS up_to
  FROM "RefundLine" part JOIN "Refund" refund ON refund.id = "refundId" WHERE refund."deductionOre" > 0) shares
WHERE (line."refundId", line."orderLineId") = (shares."refundId", shares."orderLineId");

-- `goodsFreed` was true exactly for a cancelled order with no `handedOverAt`.
ALTER TABLE "Order" DROP "goodsFreed",
  ADD "nothingToSend" BOOLEAN NOT NULL DEFAULT false,
  ADD "flagsOutdated" BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX "Order_flagsOutdated_idx" ON "Order" ("flagsOutdated");

ALTER TABLE "OrderLine" ADD "undoneQuantity" INTEGER NOT NULL DEFAULT 0, ADD "undoneOre" INTEGER NOT NULL DEFAULT 0;

-- Maintenance works out their flags, and what is undone of their lines.
UPDATE "Order" SET "flagsOutdated" = true WHERE status = 'cancelled' AND "checkoutState" = 'paid' OR id IN (
  SELECT "orderId" FROM "Refund"
  UNION SELECT "orderId" FROM "Withdrawal"
  UNION SELECT "orderId" FROM "Payment" WHERE dispute IS NOT NULL);

-- Test orders. Every order so far counts as live.

ALTER TABLE "Order" ADD "isTest" BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX "Order_isTest_idx" ON "Order" ("isTest");
ALTER TYPE "StockReason" ADD VALUE 'test';
INSERT INTO "Counter" (name, value) VALUES ('test', 0);

CREATE FUNCTION refuse_test_order() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM "Order" WHERE id = NEW."orderId" AND "isTest") THEN
    RAISE EXCEPTION '%: %', TG_TABLE_NAME, TG_NAME USING ERRCODE = 'check_violation';
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER only_real_money AFTER INSERT ON "JournalEntry" FOR EACH ROW EXECUTE FUNCTION refuse_test_order();

-- Refunds that wait, that Stripe will not make, and that the owner makes herself

ALTER TYPE "RefundStatus" ADD VALUE 'waiting' AFTER 'requested';
CREATE TYPE "RefundObstacle" AS ENUM
  ('balance', 'permission', 'unknownPayment', 'disputed', 'refused', 'stripeError', 'closedAccount');
ALTER TABLE "Refund" ADD obstacle "RefundObstacle", ADD "outsideStripe" BOOLEAN NOT NULL DEFAULT false;

-- Ways of delivery, and what she adds in the checkout

ALTER TABLE "Order"
  ADD "wayName" TEXT NOT NULL DEFAULT '',
  ADD "wayCarrier" TEXT NOT NULL DEFAULT '',
  ADD "wayTime" TEXT NOT NULL DEFAULT '',
  ADD message TEXT NOT NULL DEFAULT '',
  ADD "newsletterConsent" TEXT NOT NULL DEFAULT '';

-- The fee, the free limit and the time become the first way. Its id is what browsers have stored as their choice.

UPDATE "Setting"
SET value = (value - 'feeOre' - 'freeFromOre' - 'deliveryTime') || jsonb_build_object(
  'ways', jsonb_build_array((value - 'pickup') || '{"id": "post", "name": "Skickas med post", "carrier": ""}')
)
WHERE section = 'shipping' AND jsonb_typeof(value) = 'object';

-- Replacements

ALTER TYPE "StockReason" ADD VALUE 'replacement' AFTER 'sale';
CREATE TYPE "ReplacementReason" AS ENUM ('damaged', 'wrong', 'missing');

ALTER TABLE "Order" ADD "replacementDue" "OrderStatus";
CREATE INDEX "Order_replacementDue_idx" ON "Order" ("replacementDue");

CREATE TABLE "Replacement" (
  id SERIAL PRIMARY KEY,
  "orderId" TEXT NOT NULL REFERENCES "Order" (id) ON DELETE CASCADE ON UPDATE CASCADE,
  reason "ReplacementReason" NOT NULL,
  status "OrderStatus" NOT NULL DEFAULT 'confirmed',
  delivery "Delivery" NOT NULL,
  recipient TEXT NOT NULL DEFAULT '',
  "addressLine1" TEXT NOT NULL DEFAULT '',
  "addressLine2" TEXT NOT NULL DEFAULT '',
  "postalCode" TEXT NOT NULL DEFAULT '',
  city TEXT NOT NULL DEFAULT '',
  country TEXT NOT NULL DEFAULT '',
  carrier TEXT NOT NULL DEFAULT '',
  "trackingNumber" TEXT NOT NULL DEFAULT '',
  "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX "Replacement_orderId_idx" ON "Replacement" ("orderId");
CREATE INDEX "Replacement_status_idx" ON "Replacement" (status);
CREATE UNIQUE INDEX one_replacement_in_salon ON "Replacement" ("orderId") WHERE status IN ('confirmed', 'ready');

CREATE TABLE "ReplacementLine" (
  "replacementId" INTEGER NOT NULL REFERENCES "Replacement" (id) ON DELETE CASCADE ON UPDATE CASCADE,
  "orderLineId" INTEGER NOT NULL REFERENCES "OrderLine" (id) ON DELETE CASCADE ON UPDATE CASCADE,
  quantity INTEGER NOT NULL CONSTRAINT replaces_something CHECK (quantity > 0),
  PRIMARY KEY ("replacementId", "orderLineId")
);
CREATE INDEX "ReplacementLine_orderLineId_idx" ON "ReplacementLine" ("orderLineId");

-- Gift cards

CREATE TYPE "CardReason" AS ENUM ('soldOnline', 'soldAtCounter', 'movedIn', 'usedOnline', 'usedAtCounter', 'refunded', 'boughtBack', 'expired');
ALTER TYPE "EntryKind" ADD VALUE 'cardExpiry';

ALTER TYPE "OrderStatus" ADD VALUE 'issued';
ALTER TYPE "Delivery" ADD VALUE 'email';
ALTER TYPE "LineKind" ADD VALUE 'card';

ALTER TABLE "Payment" ADD "cardEnding" TEXT NOT NULL DEFAULT '',
  ADD "cardId" INTEGER,
  ADD "cardVatRate" INTEGER;

ALTER TABLE "Refund" ADD "isRemainder" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "GiftCard" (
    "id" SERIAL NOT NULL,
    "code" TEXT NOT NULL,
    "ownCode" TEXT NOT NULL DEFAULT '',
    "ownKey" TEXT,
    "ownIsSecret" BOOLEAN NOT NULL DEFAULT false,
    "scanToken" TEXT NOT NULL,
    "printToken" TEXT NOT NULL,
    "vatRate" INTEGER,
    "valueOre" INTEGER NOT NULL,
    "balanceOre" INTEGER NOT NULL DEFAULT 0,
    "heldOre" INTEGER NOT NULL DEFAULT 0,
    "vatOre" INTEGER NOT NULL DEFAULT 0,
    "lastDay" TEXT NOT NULL,
    "issuedAt" TIMESTAMPTZ(3),
    "blockedAt" TIMESTAMPTZ(3),
    "isTest" BOOLEAN NOT NULL DEFAULT false,
    "treatment" TEXT NOT NULL DEFAULT '',
    "receiverName" TEXT NOT NULL DEFAULT '',
    "senderName" TEXT NOT NULL DEFAULT '',
    "greeting" TEXT NOT NULL DEFAULT '',
    "email" TEXT NOT NULL DEFAULT '',
    "sendOn" TEXT,
    "sentAt" TIMESTAMPTZ(3),
    "orderId" TEXT,

    CONSTRAINT "GiftCard_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "CardMovement" (
    "id" SERIAL NOT NULL,
    "cardId" INTEGER NOT NULL,
    "reason" "CardReason" NOT NULL,
    "changeOre" INTEGER NOT NULL,
    "vatOre" INTEGER NOT NULL,
    "day" TEXT NOT NULL,
    "orderId" TEXT,
    "undoesId" INTEGER,

    CONSTRAINT "CardMovement_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "CardHold" (
    "cardId" INTEGER NOT NULL,
    "orderId" TEXT NOT NULL,
    "amountOre" INTEGER NOT NULL,

    CONSTRAINT "CardHold_pkey" PRIMARY KEY ("cardId","orderId")
);
CREATE UNIQUE INDEX "GiftCard_code_key" ON "GiftCard"("code");
CREATE UNIQUE INDEX "GiftCard_ownKey_key" ON "GiftCard"("ownKey");
CREATE UNIQUE INDEX "GiftCard_scanToken_key" ON "GiftCard"("scanToken");
CREATE UNIQUE INDEX "GiftCard_printToken_key" ON "GiftCard"("printToken");
CREATE UNIQUE INDEX "GiftCard_orderId_key" ON "GiftCard"("orderId");
CREATE INDEX "GiftCard_lastDay_idx" ON "GiftCard"("lastDay");
CREATE INDEX "GiftCard_sendOn_idx" ON "GiftCard"("sendOn");
CREATE UNIQUE INDEX "CardMovement_undoesId_key" ON "CardMovement"("undoesId");
CREATE INDEX "CardMovement_cardId_idx" ON "CardMovement"("cardId");
CREATE INDEX "CardMovement_orderId_idx" ON "CardMovement"("orderId");
CREATE INDEX "CardMovement_day_idx" ON "CardMovement"("day");
CREATE INDEX "CardHold_orderId_idx" ON "CardHold"("orderId");
CREATE INDEX "Payment_cardId_idx" ON "Payment"("cardId");
ALTER TABLE "GiftCard" ADD CONSTRAINT "GiftCard_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "CardMovement" ADD CONSTRAINT "CardMovement_cardId_fkey" FOREIGN KEY ("cardId") REFERENCES "GiftCard"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "CardMovement" ADD CONSTRAINT "CardMovement_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "CardMovement" ADD CONSTRAINT "CardMovement_undoesId_fkey" FOREIGN KEY ("undoesId") REFERENCES "CardMovement"("id") ON DELETE NO ACTION ON UPDATE CASCADE;
ALTER TABLE "CardHold" ADD CONSTRAINT "CardHold_cardId_fkey" FOREIGN KEY ("cardId") REFERENCES "GiftCard"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "CardHold" ADD CONSTRAINT "CardHold_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Payment" ADD CONSTRAINT "Payment_cardId_fkey" FOREIGN KEY ("cardId") REFERENCES "GiftCard"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Payment" ADD CONSTRAINT names_its_card CHECK ((method = 'card') = ("cardEnding" <> ''));
ALTER TABLE "GiftCard"
  ADD CONSTRAINT never_overdrawn CHECK ("heldOre" >= 0 AND "balanceOre" >= "heldOre"),
  ADD CONSTRAINT vat_in_range CHECK ("vatOre" BETWEEN 0 AND "balanceOre");
ALTER TABLE "CardMovement" ADD CONSTRAINT moves_something CHECK ("changeOre" <> 0);
ALTER TABLE "CardHold" ADD CONSTRAINT holds_something CHECK ("amountOre" > 0);

-- A card's figures follow its ledger and its holds, and nothing else can move them.

CREATE FUNCTION apply_card_movement() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "GiftCard" SET "balanceOre" = "balanceOre" + NEW."changeOre", "vatOre" = "vatOre" + NEW."vatOre"
  WHERE id = NEW."cardId";
  RETURN NULL;
END $$;

CREATE FUNCTION apply_card_hold() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    UPDATE "GiftCard" SET "heldOre" = "heldOre" + NEW."amountOre" WHERE id = NEW."cardId";
  ELSE
    UPDATE "GiftCard" SET "heldOre" = "heldOre" - OLD."amountOre" WHERE id = OLD."cardId";
  END IF;
  RETURN NULL;
END $$;

CREATE FUNCTION refuse_unless_test_card() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT (SELECT "isTest" FROM "GiftCard" WHERE id = OLD."cardId") THEN
    RAISE EXCEPTION '%: %', TG_TABLE_NAME, TG_NAME USING ERRCODE = 'check_violation';
  END IF;
  RETURN OLD;
END $$;

CREATE TRIGGER apply_movement AFTER INSERT ON "CardMovement" FOR EACH ROW EXECUTE FUNCTION apply_card_movement();
CREATE TRIGGER rows_do_not_change BEFORE UPDATE ON "CardMovement" FOR EACH ROW EXECUTE FUNCTION refuse();
CREATE TRIGGER rows_stay BEFORE DELETE ON "CardMovement" FOR EACH ROW EXECUTE FUNCTION refuse_unless_test_card();
CREATE TRIGGER apply_hold AFTER INSERT OR DELETE ON "CardHold" FOR EACH ROW EXECUTE FUNCTION apply_card_hold();
CREATE TRIGGER holds_do_not_change BEFORE UPDATE ON "CardHold" FOR EACH ROW EXECUTE FUNCTION refuse();
CREATE TRIGGER balance_starts_at_zero BEFORE INSERT ON "GiftCard" FOR EACH ROW
  WHEN (NEW."balanceOre" <> 0 OR NEW."heldOre" <> 0) EXECUTE FUNCTION refuse();
CREATE TRIGGER balance_follows_the_ledger BEFORE UPDATE ON "GiftCard" FOR EACH ROW
  WHEN (pg_trigger_depth() = 0 AND (
    (NEW."balanceOre", NEW."heldOre", NEW."vatOre") <> (OLD."balanceOre", OLD."heldOre", OLD."vatOre")
    OR NEW."vatRate" IS DISTINCT FROM OLD."vatRate"))
  EXECUTE FUNCTION refuse();

-- Stripe's fees, payouts and disputes

ALTER TYPE "EntryKind" ADD VALUE 'fee';
ALTER TYPE "EntryKind" ADD VALUE 'payout';
ALTER TYPE "EntryKind" ADD VALUE 'dispute';

CREATE TYPE "MovementKind" AS ENUM ('payment', 'fee', 'payout', 'dispute', 'other');

CREATE TABLE "BalanceMovement" (
  id TEXT NOT NULL PRIMARY KEY,
  at TIMESTAMPTZ(3) NOT NULL,
  kind "MovementKind" NOT NULL,
  category TEXT NOT NULL,
  "amountOre" INTEGER NOT NULL,
  "feeOre" INTEGER NOT NULL,
  "isTaxed" BOOLEAN NOT NULL,
  reference TEXT,
  "toFollow" BOOLEAN NOT NULL,
  "toBook" BOOLEAN NOT NULL
);
CREATE INDEX "BalanceMovement_toBook_at_idx" ON "BalanceMovement" ("toBook", at);
CREATE INDEX "BalanceMovement_toFollow_idx" ON "BalanceMovement" ("toFollow");

CREATE TABLE "BalanceReading" (
  id INTEGER NOT NULL PRIMARY KEY CONSTRAINT only_one CHECK (id = 1),
  "readFrom" TIMESTAMPTZ(3) NOT NULL,
  "readUntil" TIMESTAMPTZ(3) NOT NULL,
  "openingOre" BIGINT,
  "balanceOre" BIGINT,
  "gapOre" BIGINT NOT NULL DEFAULT 0,
  "otherCurrencies" TEXT[],
  comparison JSONB,
  "comparedAt" TIMESTAMPTZ(3)
);

CREATE TABLE "BookDownload" (
  month TEXT NOT NULL,
  format TEXT NOT NULL,
  at TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY (month, format)
);

-- She may have imported any month that has ended, so none of those may gain a voucher.
INSERT INTO "BookDownload" (month, format, at)
SELECT to_char(month, 'YYYY-MM'), 'unknown', now()
FROM generate_series(
  (SELECT date_trunc('month', min(day)::timestamp) FROM "JournalEntry"),
  date_trunc('month', now() AT TIME ZONE 'Europe/Stockholm') - interval '1 month',
  interval '1 month') AS month;

-- The journal by day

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

CREATE OR REPLACE VIEW "LastMigration" AS SELECT '0002_orders_and_books' AS name;
COMMIT;
