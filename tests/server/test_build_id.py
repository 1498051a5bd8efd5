import shutil

import pytest

from tavolata.server.page import build_id, read_files, without_comments


@pytest.fixture
def web(tmp_path):
    folder = tmp_path / "web"
    (folder / "ui").mkdir(parents=True)
    (folder / "index.html").write_text('<meta name="build" content="{build}">')
    (folder / "ui/clock.js").write_text("tick")
    return folder


def test_one_release_has_one_build_wherever_it_is_installed(web, tmp_path):
    elsewhere = shutil.copytree(web, tmp_path / "elsewhere", copy_function=shutil.copyfile)
    assert build_id("1.0.0", read_files(web)) == build_id("1.0.0", read_files(elsewhere))


def test_the_build_changes_with_the_version_and_with_any_file(web):
    builds = [build_id("1.0.0", read_files(web)), build_id("1.0.1", read_files(web))]
    (web / "ui/clock.js").write_text("tock")
    builds.append(build_id("1.0.0", read_files(web)))
    (web / "ui/clock.js").rename(web / "ui/timer.js")
    builds.append(build_id("1.0.0", read_files(web)))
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


def test_only_lines_that_hold_nothing_but_a_comment_are_emptied():
    kept = b'/** @type {number} */ const a = 1; /* b */\nconst url = "http://c"; // d\n'
    assert without_comments(b"// a\n  /**\n   * b\n   */\n" + kept) == b"\n\n\n\n" + kept


async def test_a_server_keeps_sending_its_own_release_when_its_folder_changes(evening, web):
    evening.web = web
    await evening.restart()
    (web / "ui/clock.js").write_text("tock")
    assert (await evening.http.get("/static/ui/clock.js")).text == "tick"
    assert (await evening.http.get("/")).text.endswith(f'content="{evening.context.page.build}">')
