"""What taps and keys do. It reaches the world only through a `Host`, so all of it runs on CPython too."""
