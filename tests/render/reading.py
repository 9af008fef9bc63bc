"""Reads pictures back from their pixels, as a player would."""

from io import BytesIO
from itertools import groupby

from PIL import Image, ImageChops

from bot.engines.triovision.board import COLOURS, SPACES, Card, Side
from bot.engines.twinwin.board import Pyramid, Size
from bot.render.palette import PAINTS
from bot.triovision.pictures.board import cell_centre

FACES = {paint.face: colour for colour, paint in PAINTS.items()}
LETTERS = {colour: letter for letter, colour in COLOURS.items()}
SIZES = {1: Size.SMALL, 2: Size.MEDIUM, 3: Size.LARGE}


def opened(picture):
    return Image.open(BytesIO(picture.draw())).convert("RGB")


def same(first, second):
    return first.size == second.size and not ImageChops.difference(first, second).getbbox()


def amount(image, colour, box=None):
    """How many pixels have exactly this colour."""
    return {rgb: count for count, rgb in image.crop(box).getcolors(256)}.get(colour, 0)


def square(centre, radius):
    return centre[0] - radius, centre[1] - radius, centre[0] + radius, centre[1] + radius


def read_piece(image, centre, radius):
    """The colour that fills most of a square, if a piece's does."""
    box = square(centre, radius)
    return next((colour for face, colour in FACES.items() if amount(image, face, box) > radius**2), None)


def read_board(image, corner):
    centres = [(corner[0] + x, corner[1] + y) for x, y in map(cell_centre, SPACES)]
    return "".join(LETTERS.get(read_piece(image, centre, 30), ".") for centre in centres)


def read_card(image, corner, form):
    """Walk from the first piece to the second, then see on which hand the third lies."""
    found = [
        (row, colour)
        for column in range(3)
        for row in range(2)
        for x, y in [form.centre(column, row)]
        if (colour := read_piece(image, (corner[0] + x, corner[1] + y), form.cell // 2 - 3))
    ]
    if not found:
        return None
    (first, second, third), colours = zip(*found, strict=True)
    assert first == second != third
    # Walking to the right, the top of the picture is on the left hand.
    return Card("".join(LETTERS[colour] for colour in colours), Side.LEFT if third < second else Side.RIGHT)


def read_stack(image, box):
    """From the bottom up. A pyramid is a band of rows in which pips lie on its face; they give its size."""
    part = image.crop(box)
    pixels, stride, stack = part.tobytes(), 3 * part.width, []
    rows = (_pips(pixels[y * stride : (y + 1) * stride]) for y in reversed(range(part.height)))
    for colour, band in groupby(rows, key=lambda row: row[0]):
        counts = [count for _, count in band]
        if colour and len(counts) >= 3:
            stack.append(Pyramid(SIZES[max(set(counts), key=counts.count)], colour))
    return tuple(stack)


def _pips(row):
    for colour, paint in PAINTS.items():
        if bytes(paint.face) in row and bytes(paint.mark) in row:
            pixels = zip(row[::3], row[1::3], row[2::3], strict=True)
            runs = [rgb for rgb, _ in groupby(rgb for rgb in pixels if rgb in (paint.face, paint.mark))]
            if count := runs[1:-1].count(paint.mark):
                return colour, count
    return None, 0
