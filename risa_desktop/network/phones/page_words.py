"""The few words that the pages need when no reply can bring them."""

from risa_desktop.words import tr


def boot_words() -> dict[str, str]:
    return {
        "failed": tr("The page did not load. Check the Wi-Fi. It will try again by itself."),
        "too_old": tr(
            "This phone's browser is too old for the game: an iPhone needs iOS 15.4 or later. "
            "You can play all the same. Just show your badge at any table."
        ),
    }


def seat_words() -> dict[str, str]:
    return {
        "offline": tr("Connecting to the table…"),
        "lost": tr("The table did not answer. Check the screen before you tap again."),
        "no_link": tr("No connection"),
        "too_late": tr("The table has moved on, so your bet was not placed."),
        "credits": tr("Credits"),
        "less": tr("Less"),
        "more": tr("More"),
        "amount": tr("Amount"),
        "clear": tr("Clear the amount"),
        "range": tr("from {least} to {most}", least="{least}", most="{most}"),
        "not_whole": tr("Type a whole number."),
        "too_little": tr("The least is {least}.", least="{least}"),
        "too_much": tr("The most is {most}.", most="{most}"),
        "cannot_pay": tr("Your credits allow {most} at most.", most="{most}"),
        "all_in": tr("all in"),
        "cancel": tr("Cancel"),
        "menu": tr("Menu"),
        "rules": tr("Rules"),
        "rolling": tr("The dice are rolling"),
        "lesson": tr("How to play"),
        "offer": tr("New to this game? See how to play"),
        "back": tr("Back"),
        "next": tr("Next"),
        "again": tr("Once more"),
        "go_on": tr("Back to the game"),
        "cover": tr("Cover or show my cards"),
        "covered": tr("Covered. Tap to show."),
        "home": tr("My wallet"),
        "back_to_seat": tr("Back to my seat"),
        "home_away": tr("The bank cannot be reached just now. Your credits are safe."),
    }


def home_words() -> dict[str, str]:
    return {
        "offline": tr("Connecting to the bank… This is how things last stood."),
        "offline_joining": tr("The bank did not answer. Check the Wi-Fi, and try again."),
        "wallet": tr("Wallet"),
        "tables": tr("Tables"),
        "leaders": tr("Standings"),
        "crews": tr("Crews"),
        "rules": tr("Rules"),
        "close": tr("Close"),
        "rounds": tr("My last rounds"),
        "no_rounds": tr("You have not played yet."),
        "no_tables": tr("No table is open just now."),
        "how_to_sit": tr(
            "To sit down, show your badge at a table, or scan the table's code with your "
            "camera. Your credits come with you."
        ),
        "climbed": tr("You have climbed from place {was} to {now}!", was="{was}", now="{now}"),
        "code": tr("Your phone code"),
        "join": tr("Open my wallet"),
        "table_away": tr("That table cannot be reached. Ask the staff."),
    }
