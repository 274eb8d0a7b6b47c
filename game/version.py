"""The one source of the version, apart from what the proofs import so that a release keeps them."""

__version__ = "2.0.0"
