dist_man_MANS = data/man/parlour-cli.6 data/man/pbrain-parlour.6
if GTK
dist_man_MANS += data/man/parlour.6
endif
