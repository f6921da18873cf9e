AC_PREREQ([2.69])
AC_INIT([Parlour], [0.1.0], [], [parlour])
AC_CONFIG_SRCDIR([engine/rules/position.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects no-dist-gzip dist-xz tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB

AC_SEARCH_LIBS([bindtextdomain], [intl])
AC_PATH_PROG([MSGFMT], [msgfmt])
AS_IF([test -z "$MSGFMT"], [AC_MSG_ERROR([msgfmt, which is part of gettext, was not found])])
AC_DEFINE([GETTEXT_PACKAGE], ["parlour"], [The translation domain])

PKG_CHECK_MODULES([CORE], [gio-2.0 >= 2.72 gio-unix-2.0 gmodule-no-export-2.0 libsodium >= 1.0.18 jansson >= 2.13 sqlite3 >= 3.35])
dnl libcsv has no pkg-config file.
AC_CHECK_HEADER([csv.h], [], [AC_MSG_ERROR([libcsv is needed])])
AC_CHECK_LIB([csv], [csv_parse], [CORE_LIBS="$CORE_LIBS -lcsv"], [AC_MSG_ERROR([libcsv is needed])])
PKG_CHECK_MODULES([AVAHI_CLIENT], [avahi-client avahi-glib])
PKG_CHECK_MODULES([AVAHI_CORE], [avahi-core avahi-glib gio-2.0])
PKG_CHECK_MODULES([MICROHTTPD], [libmicrohttpd >= 0.9.75])
PKG_CHECK_MODULES([QRENCODE], [libqrencode >= 4.0])
AC_ARG_WITH([tweetnacl], [AS_HELP_STRING([--with-tweetnacl=FILE], [TweetNaCl.js, for the guests' page])],
            [TWEETNACL=$withval], [TWEETNACL=/usr/share/nodejs/tweetnacl/nacl-fast.min.js])
AS_IF([test ! -f "$TWEETNACL"],
      [AC_MSG_ERROR([$TWEETNACL was not found. Install node-tweetnacl, or name its nacl-fast.min.js with --with-tweetnacl.])])
AC_SUBST([TWEETNACL])
PKG_CHECK_MODULES([READLINE], [readline])
PKG_CHECK_MODULES([CAIRO], [cairo >= 1.16 cairo-png cairo-svg], [have_cairo=yes], [have_cairo=no])
AM_CONDITIONAL([CAIRO], [test "$have_cairo" = yes])

AC_ARG_WITH([gtk], [AS_HELP_STRING([--without-gtk], [build only the terminal client])])
AS_IF([test "$with_gtk" != no],
      [PKG_CHECK_MODULES([GTK], [gtk+-3.0 >= 3.24 gsound cairo-png cairo-svg], [],
                         [AC_MSG_ERROR([$GTK_PKG_ERRORS

The window needs GTK 3 and GSound. To build only the terminal client, add --without-gtk.])])],
      [test "$have_cairo" = no],
      [AC_MSG_NOTICE([without Cairo, parlour-cli will draw no PNG or SVG pictures])])
AM_CONDITIONAL([GTK], [test "$with_gtk" != no])

PKG_CHECK_VAR([GLIB_COMPILE_RESOURCES], [gio-2.0], [glib_compile_resources])
dnl Its rules escape Automake's conditionals, so without GTK there must be none.
AS_IF([test "$with_gtk" != no], [GLIB_GSETTINGS])
dnl They would fail on a prefix with a space in it; data/refresh-caches does this instead.
GSETTINGS_DISABLE_SCHEMAS_COMPILE=1
AC_DEFINE([GLIB_VERSION_MIN_REQUIRED], [GLIB_VERSION_2_72], [Allow what was current in this GLib])
AC_DEFINE([GLIB_VERSION_MAX_ALLOWED], [GLIB_VERSION_2_72], [Warn about anything newer])

WARNING_CFLAGS="-Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers -Wshadow \
-Wstrict-prototypes -Wmissing-prototypes -Wformat -Wformat-security -Wvla"
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
AS_IF([test "$enable_sanitizers" = yes],
      [SANITIZER_FLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"])
AM_CONDITIONAL([SANITIZERS], [test "$enable_sanitizers" = yes])

AC_ARG_ENABLE([fuzzers],
              [AS_HELP_STRING([--enable-fuzzers], [build the libFuzzer targets (needs CC=clang)])])
AS_IF([test "$enable_fuzzers" = yes], [SANITIZER_FLAGS="$SANITIZER_FLAGS -fsanitize=fuzzer-no-link"])
AM_CONDITIONAL([FUZZERS], [test "$enable_fuzzers" = yes])
AC_SUBST([SANITIZER_FLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
