"""The steps of `build.py`, and the helpers of the PyInstaller recipe."""
