check_PROGRAMS += tests/web/player/test-player
tests_web_player_test_player_SOURCES = tests/web/player/test-player.c $(rig_files)
tests_web_player_test_player_LDFLAGS = $(rig_flags)
check_PROGRAMS += tests/web/player/test-cores
tests_web_player_test_cores_SOURCES = tests/web/player/test-cores.c
