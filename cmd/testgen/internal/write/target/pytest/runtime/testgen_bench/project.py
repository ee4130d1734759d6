"""What testgen wrote about a test module, in the JSON file beside it, and the DBC that it names."""

import json
import re
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cantools
from cantools.database.can import Database, Message, Signal
from cantools.database.errors import UnsupportedDatabaseFormatError

VERSION = 1
LAYOUT = re.compile(r"BO_\s+\d+\s+\w+\s*:|SG_\s+\w+\s*\w*\s*:")
ATTRIBUTES = "GenMsgCycleTime|GenSigStartValue|VFrameFormat|System(Message|Signal|Node)LongSymbol"
DETAILS = re.compile(rf'(BO_TX_BU_|SIG_VALTYPE_|SG_MUL_VAL_)\s+\d|BA_\w*\s+(\w+\s+)?"({ATTRIBUTES})"')


@dataclass(frozen=True)
class Addresses:
    """The CAN IDs of diagnostics."""

    request: int
    response: int


class Project:
    def __init__(self, module: Path) -> None:
        path = module.with_suffix(".json")
        settings = json.loads(path.read_text(encoding="utf-8"))
        if settings["version"] != VERSION:
            raise ValueError(f"{path} is from another version of testgen; convert its sheet again")
        self.dut = set(settings["dut"])
        self.diagnostics = Addresses(**settings["diagnostics"]) if "diagnostics" in settings else None
        self.macro_folders = [(path.parent / folder).resolve() for folder in settings["macros"]]
        self.dbc_files = [(path.parent / name).resolve() for name in settings["dbc"]]
        self.cells: dict[str, dict[str, str]] = settings["cells"]  # by test, and then by step
        self.messages = [m for file in self.dbc_files for m in read_dbc(file).messages if not m.is_container]
        self.by_id = {(m.frame_id, m.is_extended_frame): m for m in self.messages}
        self._messages = {m.name: m for m in self.messages}
        self._signals: dict[str, list[tuple[Message, Signal]]] = {}
        for message in self.messages:
            for signal in message.signals:
                for name in (signal.name, f"{message.name}.{signal.name}"):
                    self._signals.setdefault(name, []).append((message, signal))

    def observes(self, message: Message) -> bool:
        """Say whether an ECU under test sends a message. The bench sends the others."""
        return not self.dut.isdisjoint(message.senders)

    def message(self, name: str) -> Message:
        if name not in self._messages:
            raise LookupError(f"the DBC has no message {name}")
        return self._messages[name]

    def signal(self, name: str) -> tuple[Message, Signal]:
        """Find Signal or Message.Signal."""
        found = self._signals.get(name, [])
        if len(found) != 1:
            raise LookupError(f"the DBC has {len(found)} signals called {name}; write Signal or Message.Signal")
        return found[0]


def read_dbc(path: Path) -> Database:
    # Only names and numbers matter, and Latin-1 reads any byte.
    text = path.read_bytes().removeprefix(b"\xef\xbb\xbf").decode("latin-1")
    try:
        database = cantools.database.load_string(essentials(text), database_format="dbc", strict=False)
    except UnsupportedDatabaseFormatError as error:
        raise ValueError(f"cantools cannot read {path}: {error}") from None
    assert isinstance(database, Database)
    return database


def essentials(dbc: str) -> str:
    """Keep what frames need. cantools refuses many real files for a slip in a comment or a value table."""
    lines = [line.strip() for line in dbc.split("\n")]
    nodes = [line for line in lines if re.match(r"BU_\s*:", line)][:1]
    layout = [line for line in lines if LAYOUT.match(line)]
    details = [line.removesuffix(";") + ";" for line in lines if DETAILS.match(line)]
    return "\n".join(['VERSION ""', *nodes, *layout, *details])


def cycle(message: Message) -> float:
    """Return a message's cycle time in seconds, or 0."""
    return (message.cycle_time or 0) / 1000


def physical(signal: Signal, raw: float) -> float:
    """Scale a raw value, and round it so that 12 × 0.1 is the 1.2 that a sheet says."""
    value = raw * signal.scale + signal.offset
    return float(f"{value:.7g}") if signal.is_float and signal.length == 32 else round(value, 9)


@cache
def load_project(module: Path) -> Project:
    return Project(module)


def find_macros(module: str) -> None:
    """Let a test module import the project's macros."""
    sys.path += [str(folder) for folder in load_project(Path(module)).macro_folders if str(folder) not in sys.path]
