"""In the settings dialog, each preference takes effect as it is chosen."""

from fritz.app.routes import ShowSettings
from fritz.app.session import Session
from fritz.language import _
from fritz.shell.html import Content, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import radios
from fritz.store.tips import Tips


class SettingsDialog(Dialog):
    def __init__(self, session: Session, _wanted: ShowSettings) -> None:
        super().__init__(_("Settings"))
        self._session, self._tips = session, Tips(session.library)

    def body(self) -> Content:
        chosen, switch = self._session.settings, (("off", _("Off")), ("on", _("On")))
        themes = ("auto", _("Auto")), ("light", _("Light")), ("dark", _("Dark"))
        paces = ("slow", _("Slow")), ("normal", _("Normal")), ("fast", _("Fast"))
        groups = [
            self._languages(),
            radios("theme", _("Theme"), themes, chosen.theme, "segments"),
            radios("sound", _("Sound"), switch, chosen.sound, "segments"),
            radios("sorting", _("Sort the dice"), switch, chosen.sorting, "segments"),
            radios("pace", _("The computer’s pace"), paces, chosen.pace, "segments"),
            radios("tips", _("Tips for what is new"), switch, "on" if self._tips.are_on else "off", "segments"),
            radios("tutor", _("Tutor: ask before a blunder"), switch, chosen.tutor, "segments"),
        ]
        return tag("div", groups, "settings")

    def _languages(self) -> Content:
        """List each language under its own name, so that a player who cannot read the rest still finds it."""
        names, chosen = self._session.host.language_names, self._session.settings.language
        options = [("auto", _("Auto")), *((code, tag("span", name, lang=code)) for code, name in names.items())]
        return radios("language", _("Language"), options, chosen if chosen in names else "auto", "segments languages")

    def fill(self, name: str, value: str) -> bool:
        if name == "tips":
            self._tips.switch(on=value == "on")
        else:
            self._session.preferences.change(**{name: value})
        if (name, value) == ("sound", "on"):
            self._session.host.play_sound("roll")
        return True
