"""Checks a player: guarantees and grades. It knows the rules, and a player as a function."""
