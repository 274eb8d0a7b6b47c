"""Watch it think: a real search, recorded through its observer, to step through."""
