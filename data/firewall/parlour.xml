<?xml version="1.0" encoding="utf-8"?>
<service>
  <short>Parlour</short>
  <description>Board games on the local network. Players find each other by multicast DNS, guests’ browsers use the first port of the range, and each player listens on one of the others.</description>
  <port protocol="tcp" port="7464-7544"/>
  <include service="mdns"/>
</service>
