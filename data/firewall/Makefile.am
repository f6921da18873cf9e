# Installing these opens no port; docs/reference/network.md has the commands that do.
firewallddir = $(prefix)/lib/firewalld/services
dist_firewalld_DATA = data/firewall/parlour.xml

ufwdir = $(sysconfdir)/ufw/applications.d
dist_ufw_DATA = data/firewall/parlour
