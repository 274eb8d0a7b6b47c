"""Records of games: links, lists of moves, Piskvork's .psq and SGF. `reading` reads them all."""
