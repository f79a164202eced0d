"""This package is the protocol for play on two devices. It has no user interface. docs/formats.md describes it."""
