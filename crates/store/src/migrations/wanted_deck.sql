ALTER TABLE campaigns ADD COLUMN wanted_deck TEXT;
