completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = data/completion/parlour-cli

# Bash looks for a file with the command's name.
if GTK
completion_DATA = data/completion/parlour
CLEANFILES += $(completion_DATA)
data/completion/parlour: data/completion/parlour-cli
	$(AM_V_GEN)$(MKDIR_P) $(@D) && cat $< >$@
endif
