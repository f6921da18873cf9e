#include "src/view/preferences/help-topics.h"

#include <glib/gi18n.h>

static const HelpTopic topics[] = {
    {N_("Getting Started"),
     {
         N_("Open Parlour on two computers on the same network. Each of you appears in the "
            "other’s lobby, with no account and no server."),
         N_("Click Challenge beside a player, then click a game. To play whoever comes, click "
            "Open a Table instead."),
         N_("Click a point on the board to move. The card above the board says whose turn it is, "
            "and shows offers and the result."),
         N_("Every move is saved. If the network drops, the game goes on when you next meet."),
         N_("If you share this computer, click your name and then Switch Player. Each player has "
            "their own games and chat, and can be saved there as a backup."),
     }},
    {N_("Guests"),
     {
         N_("Click Invite Guests, and anyone on the network can play from a phone, tablet or "
            "laptop, with nothing to install. They scan the QR code, or type the address and the "
            "code into a browser."),
         N_("Guests play through your computer, so leave Parlour open and the lid up. If you quit, "
            "they come back to the same games when you do."),
         N_("Close the Door keeps newcomers out, and those who are inside can stay."),
         N_("A guest whose browser has forgotten them scans again and gives the same name. Check "
            "that both screens show the same number, and click Let In."),
     }},
    {N_("An Empty Lobby"),
     {
         N_("Check that the other player has Parlour open, on the same network and in the same "
            "room as you."),
         N_("Some networks, such as guest Wi-Fi, hide computers from each other. Click the status "
            "line at the foot of the window to see your address. The other player can type it "
            "under Connect by Address."),
         N_("If that fails too, a firewall may be in the way. Ask whoever runs the computer to "
            "allow Parlour."),
     }},
    {N_("The Computer"),
     {
         N_("In the lobby, click Play the Computer, choose a level from 1 to 8, and click a game. "
            "Two Players lets two people share this computer."),
         N_("In these games, Hint marks a good move and Undo takes one back. The computer gives "
            "no help while you are playing over the network."),
         N_("To play against another program, add it under Engines in Preferences."),
     }},
    {N_("Tournaments"),
     {
         N_("To run one, click New Tournament in the lobby. It appears in everyone’s lobby, and "
            "they click Join. When all are in, click Start the Tournament. You need not play."),
         N_("Parlour pairs each round, starts the games and keeps the standings. Latecomers can "
            "still join. A player who does not come forfeits after two minutes."),
         N_("Show the Wall fills a screen with every board and the standings. To move it to a "
            "projector, press F11, drag it there, and press F11 again."),
         N_("The number beside a name is a rating, from the results that this computer holds. A "
            "question mark means that it is still provisional."),
     }},
    {N_("Library and Review"),
     {
         N_("The Games page keeps every game that you play or import. Search it by player, game "
            "or result. Deleting a game can be undone."),
         N_("Open a game to replay it with the arrow keys or the slider. Play on the board to try "
            "a variation. Variations and comments are saved beside the game’s own moves."),
         N_("A review draws each side’s chance of winning. A move that loses 10 points of it is "
            "an inaccuracy, 20 a mistake and 30 a blunder. Choose one to see the better move."),
         N_("After a review, Try Again sets your own mistakes as puzzles."),
     }},
    {N_("Chat and Commands"),
     {
         N_("Start typing to write a message. There is a tab for the lobby, one for your game, "
            "and one for each private conversation."),
         N_("To write to one player, open the menu beside their name and click Send a Message."),
         /* Translators: /help and /draw are typed as they are. */
         N_("A line that starts with a slash is a command, such as /draw. Type /help to list "
            "them all."),
     }},
    {N_("Rooms and Safety"),
     {
         N_("Games and messages are encrypted on their way between players. Anyone on the network "
            "can enter the open lobby."),
         N_("To keep a group apart, choose Network and Room in the menu, and all enter the same "
            "passphrase."),
         N_("Anyone can take any name. To be sure of a player, open the menu beside their name "
            "and read your fingerprints to each other. You can mute or block them there too."),
     }},
    {N_("Keyboard and Screen Reader"),
     {
         N_("Tab moves between controls. On the board, the arrow keys move a cursor and Enter "
            "plays. Escape returns to the board."),
         N_("A screen reader such as Orca names the point under the cursor and what is on it, and "
            "announces moves and results."),
         N_("Keyboard Shortcuts in the menu lists every key. Preferences has a high-contrast "
            "style, and turns animations off."),
     }},
};

const HelpTopic *help_topic_at(size_t index)
{
    return index < G_N_ELEMENTS(topics) ? &topics[index] : NULL;
}
