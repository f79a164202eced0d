"""These few lines replace modules that every start imports, and that a page has next to no use for.

A page opens no socket, starts no process, installs no wheel and has no terminal. Each stand-in has only the names that
Python and Pyodide read from it.
"""

STAND_INS = {
    "asyncio/__init__.py": """
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .locks import *
from .runners import *
from .tasks import *
from .timeouts import *
from .events import _BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
""",
    "socket.py": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess.py": "PIPE = -1",
    "signal.py": "from _signal import *",
    "logging/__init__.py": """
import sys

DEBUG = 10

class getLogger:
    def __init__(self, name=None):
        pass

    def critical(self, message, *values):
        print(message % values, file=sys.stderr)

    exception = critical
""",
    "_colorize.py": """
class _Plain:
    traceback = property(lambda self: self)
    __getattr__ = lambda self, part: ""

can_colorize = lambda **options: False
get_theme = lambda **options: _Plain()
""",
    "pyodide/_package_loader.py": """
import site
from pyodide_js import loadedPackages  # A snapshot expects Python to hold this object.
from collections import UserString  # JavaScript calls their __str__, which a str loses on the way there.

SITE_PACKAGES, DSO_DIR = UserString(site.getsitepackages()[0]), UserString("/usr/lib")
init_loaded_packages = lambda: None
""",
}
