"""Every screen builds on this package's host, actions, background work and HTML. It knows no feature."""
