"""This feature plays a stored game, and saves every move."""
