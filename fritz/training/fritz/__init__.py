"""This package trains and measures the network that plays Fritz."""
