"""This package fetches the runtime and the tools by checksum, and keeps them in the user's cache."""
