EXTRA_DIST += \
	debian/changelog debian/control debian/copyright debian/rules debian/source/format \
	debian/parlour.install debian/parlour-cli.docs debian/parlour-cli.install

# Builds the packages from the release tarball, in deb/. DEB_FLAGS go to dpkg-buildpackage.
deb: dist
	rm -rf deb && mkdir deb && tar -xf $(distdir).tar.xz -C deb
	cd deb/$(distdir) && env -u MAKEFLAGS -u MAKELEVEL dpkg-buildpackage --no-sign $(DEB_FLAGS)
	rm -rf deb/$(distdir)

clean-local:
	rm -rf deb

.PHONY: deb
