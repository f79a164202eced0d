"""What every screen stands on: the host, actions, routes, background work and HTML. It knows no feature."""
