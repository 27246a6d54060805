# make install [PREFIX=DIR] [DESTDIR=DIR], make uninstall and make dist. docs/installing.md tells what they hold.

.PHONY: install install-built uninstall dist deb tarball prove-install

VERSION := $(shell awk '/^project/ { print $$3 }' CMakeLists.txt)
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
# Through the environment, so that a space or a quote in a path stays part of it.
export VERSION PREFIX LIBDIR DESTDIR

install: all install-built

install-built:
	@packaging/install

uninstall:
	@packaging/install --remove

dist: deb tarball site
	@rm -rf build/dist/site && cp -r build/site build/dist/site
	@ls -d build/dist/*

deb: all
	@packaging/deb

tarball: all
	@packaging/tarball

prove-install:
	@packaging/prove
