"""In the settings, a player changes the language, the theme and other preferences."""
