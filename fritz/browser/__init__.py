"""Only this package touches the browser. It carries out what the app asks of a `Host`."""
