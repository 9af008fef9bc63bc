import pytest

from bot.render.chart import PLOT_CORNER, rating_chart
from bot.render.palette import GOLD
from bot.words.catalogue import catalogue
from tests.render.reading import amount, opened

say = catalogue()


def line_height(image, x):
    rows = [y for y in range(PLOT_CORNER[1], image.height) if image.getpixel((x, y)) == GOLD]
    return image.height - sum(rows) / len(rows)


def test_the_line_runs_from_the_oldest_rating_to_the_newest():
    chart = rating_chart([1000, 1200, 1100], say)
    oldest, middle, newest = (line_height(opened(chart), x) for x in (126, 402, 678))
    assert oldest < middle
    assert newest == pytest.approx((oldest + middle) / 2, abs=2)
    assert chart.alt == "Rating, oldest first: 1000, 1200, 1100"


@pytest.mark.parametrize("ratings", [[1000], [7] * 30, [-40, 0, 12_345]])
def test_single_flat_and_extreme_ratings_are_drawn(ratings):
    image = opened(rating_chart(ratings, say))
    assert amount(image, GOLD, (660, PLOT_CORNER[1], 700, image.height)) > 100


def test_no_ratings_are_refused():
    with pytest.raises(ValueError, match="at least one rating"):
        rating_chart([], say)
