"""The only package that touches the browser: it carries out what the app asks of a `Host`."""
