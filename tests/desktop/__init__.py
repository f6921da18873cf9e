"""A desktop for a test host, and the means to drive a window on it."""
