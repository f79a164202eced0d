"""These modules draw dice, icons, charts and pictures as SVG."""
