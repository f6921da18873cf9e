<?xml version="1.0" encoding="utf-8"?>
<service>
  <short>Parlour</short>
  <description>Board games on the local network. Players find each other by multicast DNS, and each copy of Parlour listens on the first free port of the range.</description>
  <port protocol="tcp" port="7465-7484"/>
  <include service="mdns"/>
</service>
