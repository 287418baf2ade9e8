# The frame of every screen.

nav-decks = Decks
