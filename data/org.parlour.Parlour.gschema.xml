<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="parlour">
  <enum id="org.parlour.Parlour.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
    <value nick="high-contrast" value="3"/>
  </enum>
  <schema id="org.parlour.Parlour" path="/org/parlour/Parlour/">
    <key name="style" enum="org.parlour.Parlour.Style">
      <default>"system"</default>
      <summary>Style</summary>
    </key>
    <key name="animations" type="b">
      <default>true</default>
      <summary>Animations</summary>
      <description>They stay off while the desktop asks for less motion.</description>
    </key>
    <key name="notifications" type="b">
      <default>true</default>
      <summary>Notifications</summary>
      <description>For challenges, messages and your turn, while Parlour is not in front.</description>
    </key>
    <key name="window-width" type="i">
      <range min="1" max="16384"/>
      <default>1060</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="16384"/>
      <default>660</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Window maximised</summary>
    </key>
    <key name="encoding" type="s">
      <default>""</default>
      <summary>Character set</summary>
      <description>For game files that do not say which they are in.</description>
    </key>
  </schema>
</schemalist>
