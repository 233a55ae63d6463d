"""Programs that developers run. They are not part of the package."""
