"""A chart of grouped bars, as SVG."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape

_COLOURS = ("#999999", "#0072b2", "#e69f00")  # told apart with any colour blindness
_WIDTH, _LEFT, _RIGHT, _TOP, _BAR, _GAP = 720, 150, 50, 70, 9, 8


def bar_chart(title: str, series: Sequence[str], shares: Mapping[str, Sequence[float]]) -> str:
    """A row for each label in `shares`, with a bar for each of the series."""
    height = _TOP + len(shares) * (len(series) * _BAR + _GAP) + _GAP
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" '
            f'width="{_WIDTH}" role="img" font-family="sans-serif" font-size="12" fill="#222">',
            f"<title>{escape(title)}</title>",
            '<rect width="100%" height="100%" fill="white"/>',
            f'<text x="{_LEFT}" y="24" font-size="16" font-weight="bold">{escape(title)}</text>',
            *_legend(series),
            *_rows(shares),
            "</svg>\n",
        ]
    )


def _legend(series: Sequence[str]) -> Iterator[str]:
    for index, name in enumerate(series):
        x = _LEFT + 120 * index
        yield f'<rect x="{x}" y="40" width="12" height="12" fill="{_COLOURS[index]}"/>'
        yield f'<text x="{x + 18}" y="50">{escape(name)}</text>'


def _rows(shares: Mapping[str, Sequence[float]]) -> Iterator[str]:
    scale = (_WIDTH - _LEFT - _RIGHT) / max(map(max, shares.values()))
    y = _TOP
    for label, row in shares.items():
        middle = y + len(row) * _BAR // 2 + 4
        yield f'<text x="{_LEFT - 8}" y="{middle}" text-anchor="end">{escape(label)}</text>'
        for share, colour in zip(row, _COLOURS, strict=False):
            width = round(share * scale, 1)
            yield f'<rect x="{_LEFT}" y="{y}" width="{width}" height="{_BAR - 1}" fill="{colour}"/>'
            if share >= 0.001:
                x = round(_LEFT + width + 4)
                yield f'<text x="{x}" y="{y + 8}" font-size="9">{share:.1%}</text>'
            y += _BAR
        y += _GAP
