"""One experiment a file. `base.py` has what they share, and `catalogue.py` lists them."""
