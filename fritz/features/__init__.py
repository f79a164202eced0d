"""Each feature has its actions, views, words and styles in its folder, and reaches the others only by a route."""
