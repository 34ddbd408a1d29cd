"""A plot that is drawn only when a document asks for it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

lazy import typst

from grader.plots.drawing import FONT_SIZE, HEIGHT, WIDTH, escape
from grader.resources import TEMPLATES

_PNG_PIXELS_PER_INCH = 144


@dataclass(frozen=True)
class Figure:
    """Both functions take the decimal mark."""

    draw: Callable[[str], str]
    describe: Callable[[str], str]
    given_alt: str | None = None

    @property
    def alt(self) -> str:
        return self.given_alt or self.describe(".")

    def svg(self, decimal_mark: str = ".") -> str:
        """One element with no ids, scripts or style sheets: safe to inline any number of times."""
        start, middle, end = _shell()
        alt = escape(self.given_alt or self.describe(decimal_mark))
        return f"{start}{alt}{middle}{self.draw(decimal_mark)}{end}"

    def png(self, decimal_mark: str = ".") -> bytes:
        picture = typst.compile(
            (TEMPLATES / "plots" / "picture.typ").read_bytes(),
            font_paths=fonts(),
            format="png",
            ppi=_PNG_PIXELS_PER_INCH,
            sys_inputs={"svg": self.svg(decimal_mark)},
        )
        assert isinstance(picture, bytes)
        return picture


@cache
def _shell() -> list[str]:
    template = (TEMPLATES / "plots" / "figure.svg").read_text(encoding="utf-8").strip()
    sizes = {"width": WIDTH, "height": HEIGHT, "font_size": FONT_SIZE}
    return template.format(**sizes, alt="\0", drawing="\0").split("\0")


@cache
def fonts() -> typst.Fonts:
    return typst.Fonts()
