"""Words for challenges, the daily duel and shared games."""

SET_TITLE = "Challenge a friend"
SET_HELP = (
    "Play thirteen rounds of Yatzy Duel alone. Then send a link, and your friend plays the same dice against "
    "your turns."
)
YOUR_NAME = "Your name"
START = "Start"
TRUST = "This rests on trust: the link holds the dice, so anybody who wants to can peek."

INVITED = "{name} challenges you"
INVITED_HELP = (
    "Thirteen rounds of Yatzy Duel, with the very dice that {name} had. After each of your turns, you see what they "
    "did with them."
)
INVITED_HINTS = "{name} played with hints."
ACCEPT = "Take the challenge"

CHALLENGE_TITLE = "Send the challenge"
RESULT_TITLE = "Send the result back"
GAME_TITLE = "Send this game"
DAILY_TITLE = "Share the result"
CHALLENGE_HELP = "Your friend plays the same dice, and sends the result back. " + TRUST
RESULT_HELP = "It opens the whole duel on their device, and goes into their record."
GAME_HELP = "It opens the game to look through. It holds no dice to come and no hidden turn."
DAILY_HELP = "It gives away no dice and no fields."
NO_ADDRESS = (
    "This copy of Fritz has no public address, so send the code. It goes into “More ways to play”, “Open a code”."
)
LINK = "Link"
CODE = "Code"
RESULT = "Result"
COPY = "Copy"
SHARE = "Share"
SHOW_QR = "QR code"
QR = "A QR code to scan"

PASTE_TITLE = "Open a code"
PASTE_LABEL = "Paste a link or a code"
OPEN = "Open"

DAILY_RESULT = "Fritz daily duel, {day}{notes}\nMe {mine}, the expert {theirs}\n{rounds}"
ROUND_SIGNS = {1: "▲", 0: "=", -1: "▽"}
DAILY_NOTES = {"hints": " (with hints)", "again": " (not the first try)", "resigned": " (resigned)"}
