"""Serving the book."""

from .app import create_app
from .backup import back_up, restore
from .database import data_folder
from .run import serve

__all__ = ["back_up", "create_app", "data_folder", "restore", "serve"]
