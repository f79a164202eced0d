"""Values in, HTML and words out. Nothing here changes anything."""
