"""Tests of the tarball, the Debian package, a fresh clone and `make install`."""
