import shutil

import pytest

from tavolata.server.page import Page, build_id


@pytest.fixture
def web(tmp_path):
    folder = tmp_path / "web"
    (folder / "ui").mkdir(parents=True)
    (folder / "index.html").write_text('<meta name="build" content="{build}">')
    (folder / "ui/clock.js").write_text("tick")
    return folder


def test_one_release_has_one_build_wherever_it_is_installed(web, tmp_path):
    elsewhere = shutil.copytree(web, tmp_path / "elsewhere", copy_function=shutil.copyfile)
    assert build_id("1.0.0", web) == build_id("1.0.0", elsewhere)


def test_the_build_changes_with_the_version_and_with_any_file(web):
    builds = [build_id("1.0.0", web), build_id("1.0.1", web)]
    (web / "ui/clock.js").write_text("tock")
    builds.append(build_id("1.0.0", web))
    (web / "ui/clock.js").rename(web / "ui/timer.js")
    builds.append(build_id("1.0.0", web))
    assert len(set(builds)) == 4


@pytest.mark.parametrize("path", ["/", "/t/ABCDEF/screen"])
async def test_the_page_and_the_welcome_name_the_same_build(evening, path):
    [anna] = await evening.lobby(1)
    response = await evening.http.get(path)
    assert response.headers["tavolata-build"] == anna.heard[0]["build"]
    assert "{build}" not in response.text


async def test_a_cached_page_is_good_only_for_its_own_build(evening):
    first = await evening.http.get("/")
    again = await evening.http.get("/", headers={"If-None-Match": first.headers["etag"]})
    older = await evening.http.get("/", headers={"If-None-Match": 'W/"000000000000"'})
    assert first.headers["tavolata-build"] in first.headers["etag"]
    assert (again.status_code, again.headers["tavolata-build"]) == (304, first.headers["tavolata-build"])
    assert (older.status_code, older.text) == (200, first.text)


def test_the_build_is_written_into_the_page(web):
    page = Page(web)
    assert page.html == f'<meta name="build" content="{page.build}">'.encode()
