"""This package writes games as links, and reads them back."""
