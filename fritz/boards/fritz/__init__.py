"""The Fritz board, with the page's dice and as a scorepad for real ones."""
