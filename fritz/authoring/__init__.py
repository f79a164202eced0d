"""This package holds what the element, the editor and the commands share: attributes, findings and the position pad."""
