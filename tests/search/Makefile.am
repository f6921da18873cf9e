check_PROGRAMS += tests/search/test-every-game tests/search/test-grid
tests_search_test_every_game_SOURCES = tests/search/test-every-game.c
tests_search_test_grid_SOURCES = tests/search/test-grid.c
check_PROGRAMS += tests/search/test-reversi tests/search/test-reversi-kernel
tests_search_test_reversi_SOURCES = tests/search/test-reversi.c
tests_search_test_reversi_kernel_SOURCES = tests/search/test-reversi-kernel.c
check_PROGRAMS += tests/search/test-network
tests_search_test_network_SOURCES = tests/search/test-network.c
