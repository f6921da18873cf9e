<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="parlour">
  <schema id="org.parlour.Parlour" path="/org/parlour/Parlour/">
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
        <choice value="high-contrast"/>
      </choices>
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
