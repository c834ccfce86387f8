"""A deal in Debian's Firefox and WebKit, which Playwright can't drive."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from game.web import cache, source
from tests.browser.hosts import GitHubPages
from tests.browser.phones import CHALLENGE, INVITATION, IPHONE, TOOK_THE_IPHONES_PATH

pytestmark = pytest.mark.linux_desktop


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is missing: run `python3 build/run.py test --all`"
    return path


def firefox(environment):
    def fetch(folder):
        source.conda_install(folder / "prefix", ["geckodriver"])

    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.set_preference("network.dns.disabled", True)  # nothing leaves this machine
    driver = shutil.which("geckodriver") or cache.entry("tests/geckodriver", fetch) / "prefix" / "bin" / "geckodriver"
    return webdriver.Firefox(options, webdriver.FirefoxService(str(driver), env=environment))


def webkit(environment):
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def until(driver, condition):
    return WebDriverWait(driver, 90, 0.05).until(lambda _: driver.execute_script(f"return {condition}"))


def play_to_the_end(driver):
    for _ in range(200):
        if until(driver, "document.body?.dataset.state?.match(/turn|over|error/)?.[0]") != "turn":
            break
        ActionChains(driver).send_keys("h").perform()
        until(driver, "document.activeElement.dataset.id?.startsWith('move')")
        ActionChains(driver).send_keys(Keys.RETURN).perform()
        driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
    state, report = until(driver, "[document.body.dataset.state, document.getElementById('cover-report').value]")
    assert state == "over", report


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_deal_plays_to_the_end_under_the_games_title_and_the_rules_have_their_cards(start, site_url, screen):
    with start(screen) as driver:
        driver.get(f"{site_url}?deal=7&deck=36&speed=instant&lang=ru")
        play_to_the_end(driver)
        assert driver.title == "Лесенка"
        driver.get(driver.execute_script("return document.getElementById('cover-link').href"))
        assert driver.title.startswith("«Лесенка»")
        assert until(driver, "document.querySelector('figure use').getBBox().height") >= 142


def test_webkit_as_an_iphone_follows_a_mangled_link_and_plays(site_files, serve, screen):
    disguise = f"<head><script>Object.defineProperty(navigator, 'userAgent', {{ value: '{IPHONE}' }})</script>"
    page = site_files["index.html"].replace(b"<head>", disguise.encode(), 1)
    address = GitHubPages.publish(serve({}, GitHubPages), site_files | {"index.html": page})
    with webkit(screen) as driver:
        driver.get(f"{address}%23challenge={CHALLENGE}")
        until(driver, f"document.querySelector('{INVITATION}')")
        driver.get(f"{address}?deal=7&deck=36&speed=instant")
        play_to_the_end(driver)
        assert driver.execute_script(f"return {TOOK_THE_IPHONES_PATH}")
