"""This package turns the sources into the files of the site, and writes them."""
