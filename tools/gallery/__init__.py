"""The parts of tools/screenshots.py."""
