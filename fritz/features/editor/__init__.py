"""The editor, in which an author makes a <fritz-game> without typing notation."""
