-- `new_keys` holds at least one new key for each old `phrase`, with the deck whose card gave it.

-- A memory goes to each of its new keys. Where two meet, the one reviewed last is written last.
CREATE TEMP TABLE old_memories AS SELECT * FROM memories;
DELETE FROM memories;
INSERT OR REPLACE INTO memories
SELECT profile, language, new_key, stability, difficulty, reviewed_at, missed, last_review
FROM old_memories JOIN new_keys USING (language, phrase)
ORDER BY last_review, reviewed_at;

-- A review takes one of its new keys, from its own deck if that gave any.
CREATE TEMP TABLE review_keys AS
SELECT id, new_key,
       row_number() OVER (PARTITION BY id ORDER BY max(new_keys.deck IS reviews.deck) DESC, new_key) AS choice
FROM reviews JOIN new_keys USING (language, phrase)
GROUP BY id, new_key;

-- Each other key gets a copy in no deck, which counts for its phrase and not again for its day.
INSERT INTO reviews
SELECT NULL, profile, '', language, new_key, at, score, grade, revealed, typed
FROM review_keys JOIN reviews USING (id) WHERE choice > 1
ORDER BY id;
UPDATE reviews SET phrase = new_key FROM review_keys WHERE reviews.id = review_keys.id AND choice = 1;

DROP TABLE review_keys;
DROP TABLE old_memories;
DROP TABLE new_keys;
