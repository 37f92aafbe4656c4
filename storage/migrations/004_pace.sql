ALTER TABLE tables ADD COLUMN counter INTEGER NOT NULL DEFAULT 0;

-- Whether the seat has pressed Next hand.
ALTER TABLE seats ADD COLUMN ready INTEGER NOT NULL DEFAULT 0;
-- The kinds of move that are made for the seat, separated by spaces.
ALTER TABLE seats ADD COLUMN shortcuts TEXT NOT NULL DEFAULT '';
-- The seconds left in the seat's time bank, which each deal fills.
ALTER TABLE seats ADD COLUMN bank REAL NOT NULL DEFAULT 0;
