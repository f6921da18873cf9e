check_PROGRAMS += tests/engine/search/test-every-game tests/engine/search/test-grid
tests_engine_search_test_every_game_SOURCES = tests/engine/search/test-every-game.c
tests_engine_search_test_grid_SOURCES = tests/engine/search/test-grid.c
check_PROGRAMS += tests/engine/search/test-reversi tests/engine/search/test-reversi-kernel
tests_engine_search_test_reversi_SOURCES = tests/engine/search/test-reversi.c
tests_engine_search_test_reversi_kernel_SOURCES = tests/engine/search/test-reversi-kernel.c
check_PROGRAMS += tests/engine/search/test-network
tests_engine_search_test_network_SOURCES = tests/engine/search/test-network.c
