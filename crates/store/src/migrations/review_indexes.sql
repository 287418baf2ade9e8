-- Each index holds all that its queries read, so that no tally looks up reviews one by one.
DROP INDEX reviews_by_phrase;
CREATE INDEX reviews_by_phrase ON reviews (profile, language, phrase, grade, revealed, typed, score);
CREATE INDEX reviews_by_deck ON reviews (profile, deck, phrase, id, at, typed, score);
