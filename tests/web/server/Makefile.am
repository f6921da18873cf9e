check_PROGRAMS += tests/web/server/test-admission tests/web/server/test-traffic
tests_web_server_test_admission_SOURCES = tests/web/server/test-admission.c tests/web/server/stage.h
tests_web_server_test_traffic_SOURCES = tests/web/server/test-traffic.c tests/web/server/stage.h
tests_web_server_test_admission_LDADD = libdoor.a $(PARLOUR_LIBS)
tests_web_server_test_traffic_LDADD = libdoor.a $(PARLOUR_LIBS)
