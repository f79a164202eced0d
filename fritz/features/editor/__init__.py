"""In the editor, an author makes a <fritz-game> without typing notation."""
