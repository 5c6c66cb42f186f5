"""Files that people write: YAML or JSON, read as they really save and type it."""
