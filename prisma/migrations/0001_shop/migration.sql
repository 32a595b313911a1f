CREATE SCHEMA IF NOT EXISTS "public";

CREATE TYPE "Role" AS ENUM ('customer', 'admin');

CREATE TYPE "RefundStatus" AS ENUM ('requested', 'pending', 'succeeded', 'failed');

CREATE TYPE "EntryKind" AS ENUM ('sale', 'refund', 'reversal');

CREATE TYPE "ProductStatus" AS ENUM ('published', 'draft', 'archived');

CREATE TYPE "StockReason" AS ENUM ('sale', 'return', 'delivery', 'salon', 'count');

CREATE TYPE "ReviewOrigin" AS ENUM ('buyer', 'edited', 'owner');

CREATE TYPE "PaymentState" AS ENUM ('open', 'processing', 'paid', 'released', 'flagged');

CREATE TYPE "PaymentFlag" AS ENUM ('late', 'mismatch');

CREATE TYPE "OrderStatus" AS ENUM ('confirmed', 'ready', 'shipped', 'collected', 'cancelled');

CREATE TYPE "Delivery" AS ENUM ('post', 'pickup');

CREATE TYPE "LineKind" AS ENUM ('goods', 'shipping');

CREATE TYPE "HappeningKind" AS ENUM ('event', 'course');

CREATE TYPE "DiscountKind" AS ENUM ('percent', 'amount', 'shipping');

CREATE TYPE "TimeOfDay" AS ENUM ('morning', 'evening');

CREATE TABLE "User" (
    "id" SERIAL NOT NULL,
    "email" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "firstName" TEXT NOT NULL,
    "lastName" TEXT NOT NULL,
    "phone" TEXT NOT NULL DEFAULT '',
    "role" "Role" NOT NULL DEFAULT 'customer',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Login" (
    "id" TEXT NOT NULL,
    "userId" INTEGER NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Login_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "PasswordReset" (
    "tokenHash" TEXT NOT NULL,
    "userId" INTEGER NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PasswordReset_pkey" PRIMARY KEY ("tokenHash")
);

CREATE TABLE "SecondStep" (
    "userId" INTEGER NOT NULL,
    "secret" TEXT NOT NULL,
    "lastStep" INTEGER NOT NULL,
    "recoveryHashes" TEXT[],

    CONSTRAINT "SecondStep_pkey" PRIMARY KEY ("userId")
);

CREATE TABLE "Setting" (
    "section" TEXT NOT NULL,
    "value" JSONB NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("section")
);

CREATE TABLE "Counter" (
    "name" TEXT NOT NULL,
    "value" INTEGER NOT NULL,

    CONSTRAINT "Counter_pkey" PRIMARY KEY ("name")
);

CREATE TABLE "Picture" (
    "key" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Picture_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "Mail" (
    "id" TEXT NOT NULL,
    "to" TEXT NOT NULL,
    "replyTo" TEXT,
    "subject" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "html" TEXT NOT NULL,
    "priority" INTEGER NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "nextAttemptAt" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "sentAt" TIMESTAMPTZ(3),
    "lastError" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Mail_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "RateCounter" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resetsAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RateCounter_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "Submission" (
    "key" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Submission_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "Refund" (
    "id" TEXT NOT NULL,
    "orderId" TEXT NOT NULL,
    "stripeId" TEXT,
    "status" "RefundStatus" NOT NULL DEFAULT 'requested',
    "amountOre" INTEGER NOT NULL,
    "number" INTEGER,
    "restock" BOOLEAN NOT NULL DEFAULT false,
    "reason" TEXT NOT NULL DEFAULT '',
    "fromDashboard" BOOLEAN NOT NULL DEFAULT false,
    "acknowledged" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "bookedAt" TIMESTAMPTZ(3),
    "failedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Refund_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "RefundLine" (
    "refundId" TEXT NOT NULL,
    "orderLineId" INTEGER NOT NULL,
    "quantity" INTEGER NOT NULL,
    "amountOre" INTEGER NOT NULL,
    "vatOre" INTEGER NOT NULL,

    CONSTRAINT "RefundLine_pkey" PRIMARY KEY ("refundId","orderLineId")
);

CREATE TABLE "BookEntry" (
    "id" SERIAL NOT NULL,
    "kind" "EntryKind" NOT NULL,
    "day" TEXT NOT NULL,
    "amountOre" INTEGER NOT NULL,
    "orderId" TEXT NOT NULL,
    "creditNote" INTEGER,

    CONSTRAINT "BookEntry_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "BookLine" (
    "id" SERIAL NOT NULL,
    "entryId" INTEGER NOT NULL,
    "kind" "LineKind" NOT NULL,
    "vatRate" INTEGER NOT NULL,
    "netOre" INTEGER NOT NULL,
    "vatOre" INTEGER NOT NULL,

    CONSTRAINT "BookLine_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Brand" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "manufacturerName" TEXT NOT NULL DEFAULT '',
    "manufacturerAddress" TEXT NOT NULL DEFAULT '',
    "manufacturerContact" TEXT NOT NULL DEFAULT '',
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Brand_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Category" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "parentId" INTEGER,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Category_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Property" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Property_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Product" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "usage" TEXT NOT NULL DEFAULT '',
    "ingredients" TEXT NOT NULL DEFAULT '',
    "warnings" TEXT NOT NULL DEFAULT '',
    "vatRate" INTEGER NOT NULL DEFAULT 25,
    "featured" BOOLEAN NOT NULL DEFAULT false,
    "status" "ProductStatus" NOT NULL DEFAULT 'published',
    "ingredientSlugs" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "ingredientGroups" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "unknownIngredients" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "glossaryStamp" TEXT NOT NULL DEFAULT '',
    "sourceKey" TEXT,
    "sortKey" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "categoryId" INTEGER,
    "brandId" INTEGER,
    "version" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Product_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ProductPicture" (
    "productId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "key" TEXT NOT NULL,

    CONSTRAINT "ProductPicture_pkey" PRIMARY KEY ("productId","position")
);

CREATE TABLE "Variant" (
    "id" SERIAL NOT NULL,
    "productId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "size" TEXT NOT NULL,
    "listPriceOre" INTEGER NOT NULL,
    "priceOre" INTEGER NOT NULL,
    "lowestPriorOre" INTEGER,
    "sku" TEXT NOT NULL DEFAULT '',
    "barcode" TEXT NOT NULL DEFAULT '',
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "onHand" INTEGER NOT NULL DEFAULT 0,
    "held" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Variant_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "PriceChange" (
    "id" SERIAL NOT NULL,
    "variantId" INTEGER NOT NULL,
    "priceOre" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PriceChange_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "StockMovement" (
    "id" SERIAL NOT NULL,
    "variantId" INTEGER NOT NULL,
    "change" INTEGER NOT NULL,
    "reason" "StockReason" NOT NULL,
    "orderId" TEXT,
    "undoesId" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "StockMovement_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Hold" (
    "orderId" TEXT NOT NULL,
    "variantId" INTEGER NOT NULL,
    "quantity" INTEGER NOT NULL,

    CONSTRAINT "Hold_pkey" PRIMARY KEY ("orderId","variantId")
);

CREATE TABLE "ProductReview" (
    "id" SERIAL NOT NULL,
    "productId" INTEGER NOT NULL,
    "userId" INTEGER,
    "rating" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "origin" "ReviewOrigin" NOT NULL DEFAULT 'owner',
    "reply" TEXT NOT NULL DEFAULT '',
    "hiddenReason" TEXT NOT NULL DEFAULT '',
    "version" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ProductReview_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Order" (
    "id" TEXT NOT NULL,
    "number" INTEGER,
    "payment" "PaymentState" NOT NULL DEFAULT 'open',
    "flag" "PaymentFlag",
    "status" "OrderStatus" NOT NULL DEFAULT 'confirmed',
    "delivery" "Delivery" NOT NULL,
    "totalOre" INTEGER NOT NULL,
    "userId" INTEGER,
    "email" TEXT NOT NULL,
    "customerName" TEXT NOT NULL,
    "phone" TEXT NOT NULL DEFAULT '',
    "recipient" TEXT NOT NULL DEFAULT '',
    "addressLine1" TEXT NOT NULL DEFAULT '',
    "addressLine2" TEXT NOT NULL DEFAULT '',
    "postalCode" TEXT NOT NULL DEFAULT '',
    "city" TEXT NOT NULL DEFAULT '',
    "country" TEXT NOT NULL DEFAULT '',
    "sessionId" TEXT,
    "paymentIntentId" TEXT,
    "paidOre" INTEGER,
    "paidCurrency" TEXT,
    "returnOrigin" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "dispute" TEXT,
    "syncedAt" TIMESTAMPTZ(3),
    "needsOwner" BOOLEAN NOT NULL DEFAULT false,
    "code" TEXT NOT NULL DEFAULT '',
    "codeId" INTEGER,
    "routineId" INTEGER,
    "agreementId" TEXT NOT NULL,
    "carrier" TEXT NOT NULL DEFAULT '',
    "trackingNumber" TEXT NOT NULL DEFAULT '',
    "handedOverAt" TIMESTAMPTZ(3),
    "goodsFreed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "paidAt" TIMESTAMPTZ(3),
    "removedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Order_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "OrderLine" (
    "id" SERIAL NOT NULL,
    "orderId" TEXT NOT NULL,
    "kind" "LineKind" NOT NULL,
    "variantId" INTEGER,
    "name" TEXT NOT NULL,
    "size" TEXT NOT NULL,
    "quantity" INTEGER NOT NULL,
    "unitPriceOre" INTEGER NOT NULL,
    "amountOre" INTEGER NOT NULL,
    "vatRate" INTEGER NOT NULL,
    "vatOre" INTEGER NOT NULL,
    "restocked" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "OrderLine_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "OrderEvent" (
    "id" SERIAL NOT NULL,
    "orderId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "isNote" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "OrderEvent_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Agreement" (
    "id" TEXT NOT NULL,
    "terms" JSONB NOT NULL,
    "seller" TEXT[],

    CONSTRAINT "Agreement_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Withdrawal" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "orderReference" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "orderId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "handledAt" TIMESTAMPTZ(3),

    CONSTRAINT "Withdrawal_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "TreatmentCategory" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "TreatmentCategory_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Treatment" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "priceOre" INTEGER NOT NULL,
    "minutes" INTEGER NOT NULL,
    "bookingUrl" TEXT NOT NULL DEFAULT '',
    "position" INTEGER NOT NULL,
    "categoryId" INTEGER NOT NULL,
    "coverKey" TEXT,
    "beforeKey" TEXT,
    "afterKey" TEXT,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Treatment_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Happening" (
    "id" SERIAL NOT NULL,
    "kind" "HappeningKind" NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "priceOre" INTEGER NOT NULL,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "bookingUrl" TEXT NOT NULL DEFAULT '',
    "pictureKey" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Happening_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "PageReview" (
    "id" SERIAL NOT NULL,
    "rating" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "author" TEXT NOT NULL DEFAULT '',
    "version" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PageReview_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ContactMessage" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "handledAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ContactMessage_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Subscriber" (
    "id" SERIAL NOT NULL,
    "email" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "consentText" TEXT NOT NULL,
    "consentedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "confirmedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Subscriber_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Campaign" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "percent" INTEGER NOT NULL,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "brandId" INTEGER,
    "categoryId" INTEGER,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "DiscountCode" (
    "id" SERIAL NOT NULL,
    "code" TEXT NOT NULL,
    "kind" "DiscountKind" NOT NULL,
    "value" INTEGER NOT NULL,
    "leastOre" INTEGER NOT NULL DEFAULT 0,
    "startsAt" TIMESTAMPTZ(3),
    "endsAt" TIMESTAMPTZ(3),
    "maxUses" INTEGER,
    "maxPerCustomer" INTEGER,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "DiscountCode_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "StockAlert" (
    "variantId" INTEGER NOT NULL,
    "email" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "StockAlert_pkey" PRIMARY KEY ("variantId","email")
);

CREATE TABLE "ImportFile" (
    "id" TEXT NOT NULL,
    "content" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ImportFile_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "PictureImport" (
    "productId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "url" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "error" TEXT,

    CONSTRAINT "PictureImport_pkey" PRIMARY KEY ("productId","position")
);

CREATE TABLE "GlossaryEntry" (
    "id" SERIAL NOT NULL,
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "swedishName" TEXT NOT NULL,
    "synonyms" TEXT[],
    "description" TEXT NOT NULL,
    "groups" TEXT[],
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "GlossaryEntry_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Aftercare" (
    "id" SERIAL NOT NULL,
    "treatmentId" INTEGER NOT NULL,
    "advice" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Aftercare_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "PauseRule" (
    "aftercareId" INTEGER NOT NULL,
    "group" TEXT NOT NULL,
    "daysBefore" INTEGER NOT NULL,
    "daysAfter" INTEGER NOT NULL,

    CONSTRAINT "PauseRule_pkey" PRIMARY KEY ("aftercareId","group")
);

CREATE TABLE "Routine" (
    "id" SERIAL NOT NULL,
    "title" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "token" TEXT,
    "published" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Routine_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "RoutineStep" (
    "id" SERIAL NOT NULL,
    "routineId" INTEGER NOT NULL,
    "time" "TimeOfDay" NOT NULL,
    "productId" INTEGER NOT NULL,
    "note" TEXT NOT NULL,

    CONSTRAINT "RoutineStep_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "_ProductToProperty" (
    "A" INTEGER NOT NULL,
    "B" INTEGER NOT NULL,

    CONSTRAINT "_ProductToProperty_AB_pkey" PRIMARY KEY ("A","B")
);

CREATE TABLE "_CampaignToProduct" (
    "A" INTEGER NOT NULL,
    "B" INTEGER NOT NULL,

    CONSTRAINT "_CampaignToProduct_AB_pkey" PRIMARY KEY ("A","B")
);

CREATE TABLE "_AftercareToProduct" (
    "A" INTEGER NOT NULL,
    "B" INTEGER NOT NULL,

    CONSTRAINT "_AftercareToProduct_AB_pkey" PRIMARY KEY ("A","B")
);

CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

CREATE INDEX "Login_userId_idx" ON "Login"("userId");

CREATE INDEX "PasswordReset_userId_idx" ON "PasswordReset"("userId");

CREATE INDEX "Mail_nextAttemptAt_idx" ON "Mail"("nextAttemptAt");

CREATE UNIQUE INDEX "Refund_stripeId_key" ON "Refund"("stripeId");

CREATE UNIQUE INDEX "Refund_number_key" ON "Refund"("number");

CREATE INDEX "Refund_orderId_idx" ON "Refund"("orderId");

CREATE INDEX "Refund_status_idx" ON "Refund"("status");

CREATE INDEX "BookEntry_day_idx" ON "BookEntry"("day");

CREATE INDEX "BookEntry_orderId_idx" ON "BookEntry"("orderId");

CREATE INDEX "BookLine_entryId_idx" ON "BookLine"("entryId");

CREATE UNIQUE INDEX "Brand_slug_key" ON "Brand"("slug");

CREATE UNIQUE INDEX "Category_slug_key" ON "Category"("slug");

CREATE UNIQUE INDEX "Property_slug_key" ON "Property"("slug");

CREATE INDEX "Product_categoryId_idx" ON "Product"("categoryId");

CREATE INDEX "Product_brandId_idx" ON "Product"("brandId");

CREATE INDEX "Product_sortKey_idx" ON "Product"("sortKey");

CREATE INDEX "ProductPicture_key_idx" ON "ProductPicture"("key");

CREATE INDEX "Variant_productId_idx" ON "Variant"("productId");

CREATE INDEX "PriceChange_variantId_at_idx" ON "PriceChange"("variantId", "at");

CREATE UNIQUE INDEX "StockMovement_undoesId_key" ON "StockMovement"("undoesId");

CREATE INDEX "StockMovement_variantId_idx" ON "StockMovement"("variantId");

CREATE INDEX "StockMovement_orderId_idx" ON "StockMovement"("orderId");

CREATE INDEX "Hold_variantId_idx" ON "Hold"("variantId");

CREATE UNIQUE INDEX "ProductReview_productId_userId_key" ON "ProductReview"("productId", "userId");

CREATE UNIQUE INDEX "Order_number_key" ON "Order"("number");

CREATE UNIQUE INDEX "Order_sessionId_key" ON "Order"("sessionId");

CREATE UNIQUE INDEX "Order_paymentIntentId_key" ON "Order"("paymentIntentId");

CREATE INDEX "Order_userId_idx" ON "Order"("userId");

CREATE INDEX "Order_payment_status_idx" ON "Order"("payment", "status");

CREATE INDEX "Order_paidAt_idx" ON "Order"("paidAt");

CREATE INDEX "Order_needsOwner_idx" ON "Order"("needsOwner");

CREATE INDEX "Order_codeId_idx" ON "Order"("codeId");

CREATE INDEX "Order_routineId_idx" ON "Order"("routineId");

CREATE INDEX "OrderLine_orderId_idx" ON "OrderLine"("orderId");

CREATE INDEX "OrderLine_variantId_idx" ON "OrderLine"("variantId");

CREATE INDEX "OrderEvent_orderId_idx" ON "OrderEvent"("orderId");

CREATE INDEX "Withdrawal_orderId_idx" ON "Withdrawal"("orderId");

CREATE UNIQUE INDEX "Treatment_slug_key" ON "Treatment"("slug");

CREATE INDEX "Treatment_categoryId_idx" ON "Treatment"("categoryId");

CREATE INDEX "Happening_kind_startsAt_idx" ON "Happening"("kind", "startsAt");

CREATE UNIQUE INDEX "Subscriber_email_key" ON "Subscriber"("email");

CREATE UNIQUE INDEX "Subscriber_token_key" ON "Subscriber"("token");

CREATE UNIQUE INDEX "DiscountCode_code_key" ON "DiscountCode"("code");

CREATE UNIQUE INDEX "GlossaryEntry_slug_key" ON "GlossaryEntry"("slug");

CREATE UNIQUE INDEX "Aftercare_treatmentId_key" ON "Aftercare"("treatmentId");

CREATE UNIQUE INDEX "Routine_token_key" ON "Routine"("token");

CREATE INDEX "RoutineStep_routineId_idx" ON "RoutineStep"("routineId");

CREATE INDEX "_ProductToProperty_B_index" ON "_ProductToProperty"("B");

CREATE INDEX "_CampaignToProduct_B_index" ON "_CampaignToProduct"("B");

CREATE INDEX "_AftercareToProduct_B_index" ON "_AftercareToProduct"("B");

ALTER TABLE "Login" ADD CONSTRAINT "Login_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "PasswordReset" ADD CONSTRAINT "PasswordReset_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "SecondStep" ADD CONSTRAINT "SecondStep_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Refund" ADD CONSTRAINT "Refund_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "RefundLine" ADD CONSTRAINT "RefundLine_refundId_fkey" FOREIGN KEY ("refundId") REFERENCES "Refund"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "RefundLine" ADD CONSTRAINT "RefundLine_orderLineId_fkey" FOREIGN KEY ("orderLineId") REFERENCES "OrderLine"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "BookEntry" ADD CONSTRAINT "BookEntry_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "BookLine" ADD CONSTRAINT "BookLine_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "BookEntry"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Category" ADD CONSTRAINT "Category_parentId_fkey" FOREIGN KEY ("parentId") REFERENCES "Category"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Product" ADD CONSTRAINT "Product_categoryId_fkey" FOREIGN KEY ("categoryId") REFERENCES "Category"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Product" ADD CONSTRAINT "Product_brandId_fkey" FOREIGN KEY ("brandId") REFERENCES "Brand"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "ProductPicture" ADD CONSTRAINT "ProductPicture_productId_fkey" FOREIGN KEY ("productId") REFERENCES "Product"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ProductPicture" ADD CONSTRAINT "ProductPicture_key_fkey" FOREIGN KEY ("key") REFERENCES "Picture"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Variant" ADD CONSTRAINT "Variant_productId_fkey" FOREIGN KEY ("productId") REFERENCES "Product"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "PriceChange" ADD CONSTRAINT "PriceChange_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "StockMovement" ADD CONSTRAINT "StockMovement_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "StockMovement" ADD CONSTRAINT "StockMovement_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "StockMovement" ADD CONSTRAINT "StockMovement_undoesId_fkey" FOREIGN KEY ("undoesId") REFERENCES "StockMovement"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Hold" ADD CONSTRAINT "Hold_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Hold" ADD CONSTRAINT "Hold_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ProductReview" ADD CONSTRAINT "ProductReview_productId_fkey" FOREIGN KEY ("productId") REFERENCES "Product"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ProductReview" ADD CONSTRAINT "ProductReview_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Order" ADD CONSTRAINT "Order_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Order" ADD CONSTRAINT "Order_codeId_fkey" FOREIGN KEY ("codeId") REFERENCES "DiscountCode"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Order" ADD CONSTRAINT "Order_routineId_fkey" FOREIGN KEY ("routineId") REFERENCES "Routine"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Order" ADD CONSTRAINT "Order_agreementId_fkey" FOREIGN KEY ("agreementId") REFERENCES "Agreement"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "OrderLine" ADD CONSTRAINT "OrderLine_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "OrderLine" ADD CONSTRAINT "OrderLine_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "OrderEvent" ADD CONSTRAINT "OrderEvent_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Withdrawal" ADD CONSTRAINT "Withdrawal_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Treatment" ADD CONSTRAINT "Treatment_categoryId_fkey" FOREIGN KEY ("categoryId") REFERENCES "TreatmentCategory"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Treatment" ADD CONSTRAINT "Treatment_coverKey_fkey" FOREIGN KEY ("coverKey") REFERENCES "Picture"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Treatment" ADD CONSTRAINT "Treatment_beforeKey_fkey" FOREIGN KEY ("beforeKey") REFERENCES "Picture"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Treatment" ADD CONSTRAINT "Treatment_afterKey_fkey" FOREIGN KEY ("afterKey") REFERENCES "Picture"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Happening" ADD CONSTRAINT "Happening_pictureKey_fkey" FOREIGN KEY ("pictureKey") REFERENCES "Picture"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Campaign" ADD CONSTRAINT "Campaign_brandId_fkey" FOREIGN KEY ("brandId") REFERENCES "Brand"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "Campaign" ADD CONSTRAINT "Campaign_categoryId_fkey" FOREIGN KEY ("categoryId") REFERENCES "Category"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "StockAlert" ADD CONSTRAINT "StockAlert_variantId_fkey" FOREIGN KEY ("variantId") REFERENCES "Variant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "PictureImport" ADD CONSTRAINT "PictureImport_productId_fkey" FOREIGN KEY ("productId") REFERENCES "Product"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Aftercare" ADD CONSTRAINT "Aftercare_treatmentId_fkey" FOREIGN KEY ("treatmentId") REFERENCES "Treatment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "PauseRule" ADD CONSTRAINT "PauseRule_aftercareId_fkey" FOREIGN KEY ("aftercareId") REFERENCES "Aftercare"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "RoutineStep" ADD CONSTRAINT "RoutineStep_routineId_fkey" FOREIGN KEY ("routineId") REFERENCES "Routine"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "RoutineStep" ADD CONSTRAINT "RoutineStep_productId_fkey" FOREIGN KEY ("productId") REFERENCES "Product"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "_ProductToProperty" ADD CONSTRAINT "_ProductToProperty_A_fkey" FOREIGN KEY ("A") REFERENCES "Product"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "_ProductToProperty" ADD CONSTRAINT "_ProductToProperty_B_fkey" FOREIGN KEY ("B") REFERENCES "Property"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "_CampaignToProduct" ADD CONSTRAINT "_CampaignToProduct_A_fkey" FOREIGN KEY ("A") REFERENCES "Campaign"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "_CampaignToProduct" ADD CONSTRAINT "_CampaignToProduct_B_fkey" FOREIGN KEY ("B") REFERENCES "Product"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "_AftercareToProduct" ADD CONSTRAINT "_AftercareToProduct_A_fkey" FOREIGN KEY ("A") REFERENCES "Aftercare"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "_AftercareToProduct" ADD CONSTRAINT "_AftercareToProduct_B_fkey" FOREIGN KEY ("B") REFERENCES "Product"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Rules that the Prisma schema cannot express.

ALTER TABLE "User" ADD CONSTRAINT email_is_lower_case CHECK (email = lower(email));
ALTER TABLE "Category" ADD CONSTRAINT not_its_own_parent CHECK ("parentId" <> id);
ALTER TABLE "Product" ADD CONSTRAINT swedish_vat_rate CHECK ("vatRate" IN (0, 6, 12, 25));
ALTER TABLE "ProductPicture" ADD CONSTRAINT at_most_three CHECK (position BETWEEN 0 AND 2);
ALTER TABLE "ProductReview" ADD CONSTRAINT rating_in_range CHECK (rating BETWEEN 1 AND 5);
ALTER TABLE "PageReview" ADD CONSTRAINT rating_in_range CHECK (rating BETWEEN 1 AND 5);
ALTER TABLE "Treatment" ADD CONSTRAINT price_and_length CHECK ("priceOre" >= 0 AND minutes > 0);
ALTER TABLE "Happening" ADD CONSTRAINT price_not_negative CHECK ("priceOre" >= 0);
ALTER TABLE "Variant"
  ADD CONSTRAINT price_not_negative CHECK ("priceOre" >= 0 AND "listPriceOre" >= 0),
  ADD CONSTRAINT never_oversold CHECK (held >= 0 AND "onHand" >= held);
ALTER TABLE "StockMovement" ADD CONSTRAINT moves_something CHECK (change <> 0);
ALTER TABLE "Hold" ADD CONSTRAINT holds_something CHECK (quantity > 0);
ALTER TABLE "Order"
  ADD CONSTRAINT total_not_negative CHECK ("totalOre" >= 0),
  ADD CONSTRAINT numbered_when_paid CHECK ((payment = 'paid') = (number IS NOT NULL)),
  ADD CONSTRAINT paid_in_full CHECK (payment <> 'paid' OR "paidOre" IS NOT DISTINCT FROM "totalOre"),
  ADD CONSTRAINT flagged_for_a_reason CHECK (payment <> 'flagged' OR flag IS NOT NULL);
ALTER TABLE "OrderLine"
  ADD CONSTRAINT goods_name_a_size CHECK ((kind = 'goods') = ("variantId" IS NOT NULL)),
  ADD CONSTRAINT amounts_in_range CHECK (quantity > 0 AND "unitPriceOre" >= 0 AND "vatOre" BETWEEN 0 AND "amountOre"),
  ADD CONSTRAINT returns_at_most_once CHECK (restocked BETWEEN 0 AND quantity);

ALTER TABLE "Campaign" ADD CONSTRAINT percent_and_period CHECK (percent BETWEEN 1 AND 99 AND "endsAt" > "startsAt");
ALTER TABLE "DiscountCode" ADD CONSTRAINT value_in_range CHECK (value >= 0 AND (kind <> 'percent' OR value <= 100));
ALTER TABLE "Refund" ADD CONSTRAINT returns_something CHECK ("amountOre" > 0);
ALTER TABLE "RefundLine" ADD CONSTRAINT amounts_in_range CHECK (quantity >= 0 AND "vatOre" BETWEEN 0 AND "amountOre");

CREATE UNIQUE INDEX one_open_checkout ON "Order" ("userId") WHERE payment = 'open';

INSERT INTO "Counter" (name, value) VALUES ('order', 1000), ('creditNote', 0), ('campaignClock', 0), ('pages', 0);

CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '%: %', TG_TABLE_NAME, TG_NAME USING ERRCODE = 'check_violation';
END $$;

CREATE TRIGGER rows_are_only_added BEFORE UPDATE OR DELETE ON "BookEntry" FOR EACH ROW EXECUTE FUNCTION refuse();
CREATE TRIGGER rows_are_only_added BEFORE UPDATE OR DELETE ON "BookLine" FOR EACH ROW EXECUTE FUNCTION refuse();

-- A size's stock figures follow its ledger and its holds, and nothing else can move them.

CREATE FUNCTION apply_movement() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "Variant" SET "onHand" = "onHand" + NEW.change WHERE id = NEW."variantId";
  RETURN NULL;
END $$;

CREATE FUNCTION apply_hold() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    UPDATE "Variant" SET held = held + NEW.quantity WHERE id = NEW."variantId";
  ELSE
    UPDATE "Variant" SET held = held - OLD.quantity WHERE id = OLD."variantId";
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER apply_movement AFTER INSERT ON "StockMovement" FOR EACH ROW EXECUTE FUNCTION apply_movement();
CREATE TRIGGER rows_are_only_added BEFORE UPDATE OR DELETE ON "StockMovement" FOR EACH ROW EXECUTE FUNCTION refuse();
CREATE TRIGGER apply_hold AFTER INSERT OR DELETE ON "Hold" FOR EACH ROW EXECUTE FUNCTION apply_hold();
CREATE TRIGGER holds_do_not_change BEFORE UPDATE ON "Hold" FOR EACH ROW EXECUTE FUNCTION refuse();
CREATE TRIGGER stock_starts_at_zero BEFORE INSERT ON "Variant" FOR EACH ROW
  WHEN (NEW."onHand" <> 0 OR NEW.held <> 0) EXECUTE FUNCTION refuse();
CREATE TRIGGER stock_follows_the_ledger BEFORE UPDATE ON "Variant" FOR EACH ROW
  WHEN (pg_trigger_depth() = 0 AND (NEW.id, NEW."onHand", NEW.held) <> (OLD.id, OLD."onHand", OLD.held))
  EXECUTE FUNCTION refuse();

-- Every price that a size has had is on record, whoever set it.

CREATE FUNCTION record_price() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "PriceChange" ("variantId", "priceOre") VALUES (NEW.id, NEW."priceOre");
  RETURN NULL;
END $$;

CREATE TRIGGER record_first_price AFTER INSERT ON "Variant" FOR EACH ROW EXECUTE FUNCTION record_price();
CREATE TRIGGER record_new_price AFTER UPDATE ON "Variant" FOR EACH ROW
  WHEN (NEW."priceOre" <> OLD."priceOre") EXECUTE FUNCTION record_price();

-- A change to anything that a cached page shows bumps the 'pages' counter, once per transaction.
-- The trigger waits for the commit, so that counter is always the last lock taken and cannot cause a deadlock.

CREATE FUNCTION bump_pages() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('lyster.pages_bumped', true) IS DISTINCT FROM 'yes' THEN
    PERFORM set_config('lyster.pages_bumped', 'yes', true);
    UPDATE "Counter" SET value = value + 1 WHERE name = 'pages';
  END IF;
  RETURN NULL;
END $$;

DO $$
DECLARE
  shown text;
BEGIN
  FOREACH shown IN ARRAY ARRAY[
    'Setting', 'Brand', 'Category', 'Property', 'Product', '_ProductToProperty', 'ProductPicture', 'Variant',
    'ProductReview', 'TreatmentCategory', 'Treatment', 'Happening', 'PageReview', 'GlossaryEntry', 'Aftercare',
    'Routine'
  ] LOOP
    EXECUTE format(
      'CREATE CONSTRAINT TRIGGER bump_pages AFTER INSERT OR UPDATE OR DELETE ON %I
       DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION bump_pages()', shown);
  END LOOP;
END $$;
