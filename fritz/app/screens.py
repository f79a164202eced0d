"""This is the one table that says which function opens each destination.

The function is called with the session and the destination. It returns a screen for a `ScreenRoute`, and otherwise a
dialog or None. It is named by a path, so that its module need not be downloaded before it is wanted.
"""

from fritz.app import routes
from fritz.app.route import Destination

SCREENS: dict[type[Destination], str] = {
    routes.Home: "fritz.features.home.screen:HomeScreen",
    routes.OpenGame: "fritz.features.play.screen:open_game",
    routes.OpenRemoteGame: "fritz.features.friends.remote.screen:RemoteGameScreen",
    routes.OpenTableGame: "fritz.features.friends.table.game_screen:open_table_game",
    routes.OpenTable: "fritz.features.friends.table.screen:TableScreen",
    routes.OpenScorepad: "fritz.features.scorepad.screen:ScorepadScreen",
    routes.History: "fritz.features.history.screen:HistoryScreen",
    routes.Review: "fritz.features.review.screen:ReviewScreen",
    routes.TryAgain: "fritz.features.puzzles.own_mistakes:try_again",
    routes.AllPuzzles: "fritz.features.puzzles.overview:OverviewScreen",
    routes.DailyPuzzle: "fritz.features.puzzles.daily:DailyScreen",
    routes.Mistakes: "fritz.features.puzzles.own_mistakes:open_mistakes",
    routes.Puzzles: "fritz.features.puzzles.collection:ThemeScreen",
    routes.Analyse: "fritz.features.analysis.screen:AnalysisScreen",
    routes.Editor: "fritz.features.editor.screen:EditorScreen",
    routes.Recorder: "fritz.features.editor.recorder:RecorderScreen",
    routes.Invite: "fritz.features.friends.remote.dialogs:InviteDialog",
    routes.NewTable: "fritz.features.friends.table.seating:new_table",
    routes.PlayTheBeginner: "fritz.features.home.new_game:play_the_beginner",
    routes.ReceiveGames: "fritz.features.history.moving:receive_games",
    routes.OpenPosition: "fritz.features.play.positions:open_position",
    routes.OpenCode: "fritz.features.friends.receiving:open_code",
    routes.ShowSettings: "fritz.features.settings.dialog:SettingsDialog",
    routes.PasteCode: "fritz.features.friends.receiving:PasteDialog",
    routes.SendGame: "fritz.features.friends.sending:send_game",
    routes.KeepGames: "fritz.features.history.moving:KeepDialog",
    routes.MakeRoom: "fritz.features.history.room:RoomDialog",
    routes.BringGamesIn: "fritz.features.history.moving:BringInDialog",
    routes.PlayDaily: "fritz.features.friends.table.seating:play_daily",
    routes.Export: "fritz.features.history.transfer:export",
    routes.ImportTheRest: "fritz.features.history.transfer:import_the_rest",
    routes.TakeGamesAlong: "fritz.features.history.moving:take_games_along",
    routes.HearFriends: "fritz.features.friends.remote.connection:hear_friends",
    routes.ProtectStorage: "fritz.features.history.persistence:protect_storage",
}

_FIRST_FEATURES = ("fritz.features.home.", "fritz.features.play.", "fritz.features.settings.")
FIRST_DOWNLOAD = frozenset(path.partition(":")[0] for path in SCREENS.values() if path.startswith(_FIRST_FEATURES))
"""The build puts these modules into the first download. The router fetches the others when one is needed."""
