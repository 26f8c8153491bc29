#!/usr/bin/env python3
"""ratio.py ... | chart.py > FILE.svg: the ratios as bars."""

import sys
from xml.sax.saxutils import escape

ROW, LEFT, WIDTH = 22, 120, 440


def main() -> None:
    rows = (line.split() for line in sys.stdin)
    ratios = sorted(((float(row[3]), row[0]) for row in rows if len(row) == 5 and row[1][0].isdigit()), reverse=True)
    unit, bottom = WIDTH / ratios[0][0], ROW * len(ratios) + 8
    size = f'width="{LEFT + WIDTH + 60}" height="{bottom + ROW}"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">')
    print(f'<rect {size} fill="white"/>')
    for index, (ratio, name) in enumerate(ratios):
        top, length = 8 + index * ROW, ratio * unit
        print(f'<text x="{LEFT - 8}" y="{top + 13}" text-anchor="end">{escape(name)}</text>')
        print(f'<rect x="{LEFT}" y="{top}" width="{length:.0f}" height="{ROW - 5}" fill="#3b78b5"/>')
        print(f'<text x="{LEFT + length + 6:.0f}" y="{top + 13}">{ratio}x</text>')
    print(f'<path d="M{LEFT + unit:.0f} 4V{bottom}" stroke="black"/>')
    print(f'<text x="{LEFT + unit:.0f}" y="{bottom + 14}" text-anchor="middle">cocos2d-x</text>\n</svg>')


if __name__ == "__main__":
    main()
