<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/parlour">
    <file>card.ui</file>
    <file>chat-view.ui</file>
    <file>connect-box.ui</file>
    <file>empty-lobby.ui</file>
    <file>engines-page.ui</file>
    <file>files/games-page.ui</file>
    <file>files/replay.ui</file>
    <file>game-button.ui</file>
    <file>game-panel.ui</file>
    <file>lobby-page.ui</file>
    <file>menu-popover.ui</file>
    <file>network-panel.ui</file>
    <file>notices.ui</file>
    <file>play-page.ui</file>
    <file>player-popover.ui</file>
    <file>player-row.ui</file>
    <file>profile-popover.ui</file>
    <file>rules-box.ui</file>
    <file>seat-card.ui</file>
    <file>status-line.ui</file>
    <file>terms-popover.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
