"""The tuners: each learns an engine's weights from its own games, and rewrites them."""
