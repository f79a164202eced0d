"""This package defines what a board is given and must supply, and draws the parts that all boards share."""
