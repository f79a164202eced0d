"""The element, the editor and the commands share these modules for attributes, findings and the position pad."""
