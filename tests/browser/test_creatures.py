"""The sixteen creatures' art."""

import pytest
from playwright.async_api import Error

from tests.browser.test_words import words

_DRAWING = """async () => {
    const { h, render } = await import("/static/vendor/preact.js");
    const art = await import("/static/art/creatures.js");
    window.draw = (name, props) => {
        const holder = document.createElement("div");
        render(h(art[name], props), holder);
        return holder.firstChild;
    };
}"""


@pytest.fixture
async def page(devices):
    page = await devices.open()
    await page.evaluate(_DRAWING)
    return page


async def test_the_sixteen_parts_of_a_kind_all_differ_in_more_than_flavour(page):
    paths = "[...draw('Part', {kind, number}).querySelectorAll('path')].map((path) => path.getAttribute('d')).join()"
    for kind in ("head", "body", "feet"):
        assert len(set(await page.evaluate(f"(kind) => [...Array(16).keys()].map((number) => {paths})", kind))) == 16


@pytest.mark.parametrize("language", ["it", "en"])
def test_each_creature_has_its_own_name(language):
    assert len(set(words(".", language)["creatures"].split(","))) == 16


async def test_no_picture_needs_inline_styles(page):
    markup = await page.evaluate(
        """[...Array(16).keys()].map((n) => [n, n, n]).flatMap((parts) => [
            draw("Creature", {parts, missing: ["head", "feet"]}), draw("Creature", {parts}), draw("Portrait", {parts}),
        ]).map((svg) => svg.outerHTML).join()"""
    )
    assert markup.count("<svg") == 48
    assert "style" not in markup


async def test_an_eaten_part_is_gone_and_leaves_a_bite_in_its_neighbour(page):
    touch = """(missing) => {
        const svg = draw("Creature", {parts: [0, 0, 0], missing, width: 100, height: 140});
        document.body.replaceChildren(svg);
        const box = svg.getBoundingClientRect();
        const partAt = (y) => document.elementFromPoint(box.x + 55, box.y + y).closest("[data-part]");
        return [40, 63, 80, 110].map((y) => partAt(y)?.dataset.part ?? null);
    }"""
    await page.locator("main[data-view=home]").wait_for()
    assert await page.evaluate(touch, []) == ["head", "body", "body", "feet"]
    assert await page.evaluate(touch, ["head"]) == [None, None, "body", "feet"]


async def test_a_part_that_does_not_exist_is_refused(page):
    with pytest.raises(Error, match="no body number 16"):
        await page.evaluate("draw('Creature', {parts: [0, 16, 0]})")
