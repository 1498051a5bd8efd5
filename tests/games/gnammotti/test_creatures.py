import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import Error, sync_playwright

import tavolata

ART = Path(tavolata.__file__).parent / "web" / "art"


def _serve(route):
    name = route.request.url.rpartition("/")[2]
    if name:
        route.fulfill(path=ART / name, content_type="text/javascript")
    else:
        route.fulfill(body="<body>", content_type="text/html")


def _open(playwright):
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.route("**/*", _serve)
    page.goto("http://localhost/")
    page.evaluate("async () => { Object.assign(window, await import('/creatures.js')) }")
    return page


@pytest.fixture(scope="module")
def art():
    """Evaluates an expression beside the module's exports."""
    # In its own thread, because Playwright refuses to start beside another test's event loop.
    with ThreadPoolExecutor(1) as thread:
        playwright = thread.submit(sync_playwright().start).result()
        try:
            page = thread.submit(_open, playwright).result()
            yield lambda *expression: thread.submit(page.evaluate, *expression).result()
        finally:
            thread.submit(playwright.stop).result()


@pytest.mark.parametrize("kind", ["head", "body", "feet"])
def test_the_sixteen_parts_of_a_kind_all_differ_in_more_than_flavour(art, kind):
    paths = "[...part(kind, n).querySelectorAll('path')].map((path) => path.getAttribute('d')).join()"
    assert len(set(art(f"(kind) => [...Array(16).keys()].map((n) => {paths})", kind))) == 16


def test_each_creature_has_its_own_name_in_both_languages(art):
    assert {language: len(set(names)) for language, names in art("NAMES").items()} == {"it": 16, "en": 16}


def test_no_picture_needs_inline_styles(art):
    pictures = "[creature([n, n, n], {missing: ['head', 'feet']}), creature([n, n, n]), portrait([n, n, n])]"
    markup = art(f"[...Array(16).keys()].flatMap((n) => {pictures}).map((svg) => svg.outerHTML).join()")
    assert markup.count("<svg") == 48
    assert "style" not in markup


def test_an_eaten_part_is_gone_and_leaves_a_bite_in_its_neighbour(art):
    touch = """([missing, y]) => {
        const svg = creature([0, 0, 0], {missing});
        svg.setAttribute("width", 100);
        document.body.replaceChildren(svg);
        const box = svg.getBoundingClientRect();
        return document.elementFromPoint(box.x + 55, box.y + y).closest("[data-part]")?.dataset.part ?? null;
    }"""
    assert [art(touch, [[], y]) for y in (40, 63, 80, 110)] == ["head", "body", "body", "feet"]
    assert [art(touch, [["head"], y]) for y in (40, 63, 80, 110)] == [None, None, "body", "feet"]


def test_a_part_that_does_not_exist_is_refused(art):
    with pytest.raises(Error, match="no body number 16"):
        art("creature([0, 16, 0])")
