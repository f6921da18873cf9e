"""Tests of the guests' page, and the browsers that they use."""
