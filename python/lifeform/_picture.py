"""Picture, which holds a rendered image or animation."""
import base64
import os
from dataclasses import dataclass, field
from pathlib import Path

from . import _core


@dataclass(frozen=True)
class Picture:
    """The bytes of a PNG, an SVG or a GIF. A notebook shows it."""

    format: str
    data: bytes = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file, whose extension must not be that of another kind of picture."""
        if Path(path).suffix.lower() in {".png", ".svg", ".gif"} - {f".{self.format}"}:
            raise _core.InputError(f"this picture is a {self.format.upper()}; name it so")
        _core.write_file(os.fsencode(path), self.data)

    def _repr_html_(self) -> str:
        kind = "svg+xml" if self.format == "svg" else self.format
        return f'<img src="data:image/{kind};base64,{base64.b64encode(self.data).decode()}">'
