-- `state` and `summary` are JSON. The profile and the deck may since have been removed.
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    profile INTEGER NOT NULL,
    deck TEXT NOT NULL,
    deck_lang TEXT NOT NULL,
    turn INTEGER NOT NULL,
    state TEXT NOT NULL,
    summary TEXT NOT NULL,
    played_at INTEGER NOT NULL
) STRICT;

-- What a campaign began with. It is large and never changes, so a turn does not rewrite it.
CREATE TABLE campaign_origins (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    request_key TEXT UNIQUE,
    rulebook TEXT NOT NULL,
    world TEXT NOT NULL
) STRICT;

-- Every command in order, which replays the campaign from its origin.
CREATE TABLE campaign_commands (
    id INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    command TEXT NOT NULL
) STRICT;
CREATE INDEX commands_by_campaign ON campaign_commands (campaign);

-- The hash of the request that played each turn and its answer, for when it is sent again.
CREATE TABLE campaign_turns (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    request TEXT NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (campaign, turn)
) STRICT;
