"""Where the font and the catalogues are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel carries the folder inside the package; a checkout has it at the top.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
