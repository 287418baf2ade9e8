CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL
) STRICT;
INSERT INTO profiles (name) VALUES ('Learner');

CREATE TABLE decks (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    lang TEXT NOT NULL,
    -- `lang` without its region, since a phrase learnt in pt-BR is known in pt.
    language TEXT NOT NULL
) STRICT;

CREATE TABLE cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    deck TEXT NOT NULL REFERENCES decks ON DELETE CASCADE,
    position INTEGER NOT NULL,
    cue TEXT NOT NULL,
    answer TEXT NOT NULL,
    reading TEXT,
    complexity INTEGER NOT NULL CHECK (complexity BETWEEN 1 AND 5),
    theme TEXT,
    audio TEXT,
    -- The answer without its case and punctuation.
    phrase TEXT NOT NULL,
    UNIQUE (deck, cue, answer)
) STRICT;
CREATE INDEX cards_by_phrase ON cards (deck, phrase);
CREATE INDEX cards_by_level ON cards (deck, complexity, position);

CREATE TABLE recordings (
    deck TEXT NOT NULL REFERENCES decks ON DELETE CASCADE,
    name TEXT NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (deck, name)
) STRICT;

-- Progress is filed under the phrase and not the card, so it outlives a deck.
CREATE TABLE memories (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    language TEXT NOT NULL,
    phrase TEXT NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    reviewed_at INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    last_review INTEGER NOT NULL,
    PRIMARY KEY (profile, language, phrase)
) STRICT, WITHOUT ROWID;

CREATE TABLE reviews (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    deck TEXT NOT NULL,
    language TEXT NOT NULL,
    phrase TEXT NOT NULL,
    at INTEGER NOT NULL,
    score REAL NOT NULL,
    grade INTEGER NOT NULL,
    revealed INTEGER NOT NULL,
    typed INTEGER NOT NULL
) STRICT;
CREATE INDEX reviews_by_phrase ON reviews (profile, language, phrase);

CREATE TABLE written_words (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    lang TEXT NOT NULL,
    word TEXT NOT NULL,
    first_at INTEGER NOT NULL,
    PRIMARY KEY (profile, lang, word)
) STRICT, WITHOUT ROWID;
