import json
import re
import zipfile

import pytest

from game.cli import main
from game.web import BuildError, site


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "моя игра"
    assert main(["build", "--out", str(folder), "--base-url", 'https://example.org/a"b&c']) == 0
    return folder


@pytest.fixture(scope="module")
def files(out):
    return {file.name: file.read_bytes() for file in (out / "site").iterdir()}


def test_the_itch_zip_is_the_site_with_its_page_on_top(out, files):
    with zipfile.ZipFile(out / "lesenka-itch.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
    assert {path.name for path in out.iterdir()} == {"site", "lesenka.html", "lesenka-itch.zip"}


def test_every_path_is_relative_and_leads_to_a_file(files):
    named = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', (files["index.html"] + files["example.html"]).decode())
    named += [icon["src"] for icon in json.loads(files["manifest.json"])["icons"]]
    assert "embed.js" in named
    assert set(named) <= files.keys()


@pytest.mark.parametrize(
    ("extra", "limit"), [({str(n): b"" for n in range(999)}, "1,000 files"), ({"x" * 240: b""}, "240 characters")]
)
def test_a_site_past_itchs_limits_is_refused(extra, limit):
    with pytest.raises(BuildError, match=limit):
        site.check_for_itch({"index.html": b""} | extra)


def test_under_five_megabytes_come_before_play(files):
    assert sum(len(data) for name, data in files.items() if name.endswith(".bin") or name == "index.html") <= 5_000_000


def test_the_base_url_gives_links_a_title_and_a_picture(files):
    page = files["index.html"].decode()
    assert '<meta property="og:title" content="Lesenka">' in page
    assert '<meta property="og:image" content="https://example.org/a&quot;b&amp;c/preview.png">' in page
    assert '"address": "https://example.org/a\\"b&c/"' in page
    assert files["preview.png"].startswith(b"\x89PNG")


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "https://example.org/?a=1", "https://", ""])
def test_a_bad_base_url_is_bad_usage(url):
    with pytest.raises(SystemExit, match="2"):
        main(["build", "--base-url", url])


def test_the_licences_go_with_the_site_and_the_single_file(out, files):
    for text in (files["licences.txt"].decode(), (out / "lesenka.html").read_text("utf-8")):
        for phrase in ["Mozilla Public", "PYTHON SOFTWARE", "GNU LESSER", "Sam Lantinga", "FreeType", "SIL OPEN FONT"]:
            assert phrase in text


def test_the_same_sources_give_the_same_bytes(files):
    assert site.build('https://example.org/a"b&c/').site == files


def test_a_rebuild_replaces_its_own_files_and_keeps_yours(tmp_path):
    site.write(site.Build({"index.html": b"A", f"python-{'a' * 12}.bin": b""}, b""), tmp_path)
    (tmp_path / "site" / "CNAME").touch()
    site.write(site.Build({"index.html": b"B", f"python-{'b' * 12}.bin": b""}, b""), tmp_path)
    assert {file.name for file in (tmp_path / "site").iterdir()} == {"index.html", f"python-{'b' * 12}.bin", "CNAME"}


def test_someone_elses_site_is_not_overwritten(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_bytes(b"my blog")
    with pytest.raises(BuildError, match="something other than a build"):
        site.write(site.Build({"index.html": b"A"}, b""), tmp_path)
    assert (tmp_path / "site" / "index.html").read_bytes() == b"my blog"
