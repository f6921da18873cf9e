ui_resources += \
	ui/preferences/style.css
